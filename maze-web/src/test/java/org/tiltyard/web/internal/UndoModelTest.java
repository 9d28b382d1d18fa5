package org.tiltyard.web.internal;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.collect.ImmutableList;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

/** Random edits, undos, redos and reloads, beside two plain stacks. */
class UndoModelTest extends BrowserTest {
  private static final ImmutableList<String> FIELDS =
      ImmutableList.of("start", "end_time", "events.0", "events.1");

  @Test
  void thePageFollowsTheModel() {
    expectsRefusals = true;
    open("/tilt");
    expect("#answer", "[5, 9]");
    Random random = new Random(7);
    Deque<List<String>> earlier = new ArrayDeque<>();
    Deque<List<String>> later = new ArrayDeque<>();
    List<String> now = shown();
    for (int step = 0; step < 80; step++) {
      int action = random.nextInt(20);
      if (action < 9) {
        int field = random.nextInt(FIELDS.size());
        earlier.push(now);
        later.clear();
        now = new ArrayList<>(now);
        now.set(field, "0" + step);
        page.locator(".board").focus();
        named(FIELDS.get(field)).selectText();
        page.keyboard().type(now.get(field));
      } else if (action < 19) {
        boolean isUndo = action < 15;
        Deque<List<String>> from = isUndo ? earlier : later;
        if (!from.isEmpty()) {
          (isUndo ? later : earlier).push(now);
          now = from.pop();
        }
        page.keyboard().press(isUndo ? "Control+z" : "Control+y");
      } else {
        earlier.clear();
        later.clear();
        page.reload();
        named("events.1").waitFor();
      }
      assertThat(shown()).as("step %s", step).isEqualTo(now);
    }
  }

  private List<String> shown() {
    List<?> values =
        (List<?>)
            page.evaluate(
                "names => names.map(name => document.getElementsByName(name)[0].value)", FIELDS);
    return values.stream().map(String::valueOf).toList();
  }
}
