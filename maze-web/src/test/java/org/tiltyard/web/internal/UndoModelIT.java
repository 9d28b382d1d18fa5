package org.tiltyard.web.internal;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.collect.ImmutableList;
import com.microsoft.playwright.Page;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.Test;

/**
 * Random edits, undos, redos, reloads and links in two tabs, beside two plain stacks for each
 * draft. The second tab gets no storage events, like one that was frozen.
 */
class UndoModelIT extends InBrowser {
  private static final ImmutableList<String> FIELDS =
      ImmutableList.of("start", "end_time", "events.0", "events.1");
  private static final String OWN = "own";
  private static final String LINK = "link";

  private static final class Draft {
    final Deque<List<String>> earlier = new ArrayDeque<>();
    final Deque<List<String>> later = new ArrayDeque<>();
    List<String> now;

    Draft(List<String> now) {
      this.now = now;
    }

    void edit(int field, String value) {
      earlier.push(now);
      later.clear();
      now = new ArrayList<>(now);
      now.set(field, value);
    }

    void step(Deque<List<String>> from, Deque<List<String>> to) {
      if (!from.isEmpty()) {
        to.push(now);
        now = from.pop();
      }
    }
  }

  private final Random random = new Random(7);
  private final Map<String, Draft> drafts = new LinkedHashMap<>();
  private final Map<Page, String> onShow = new HashMap<>();
  private String link;

  @Test
  void bothTabsFollowTheModel() {
    expectsRefusals = true;
    open("/tilt");
    expect("#answer", "The ball ends");
    List<String> opening = shown();
    named("example").selectOption("billion-seconds.json");
    expect("#answer", "[5, 9]");
    drafts.put(OWN, new Draft(shown()));
    drafts.get(OWN).earlier.push(opening);
    drafts.put(LINK, new Draft(shown()));
    link = share();
    Page awake = page;
    Page frozen = newFrozenTab();
    frozen.navigate(server.address() + "/tilt");
    onShow.putAll(Map.of(awake, OWN, frozen, OWN));

    for (int step = 0; step < 100; step++) {
      page = random.nextBoolean() ? awake : frozen;
      awaitStorageOf(page.equals(awake) ? frozen : awake);
      act("0" + step);
      expectModel();
      page = awake;
      expectModel();
    }

    assertThat(drafts).as("the run has edited several links").hasSizeGreaterThan(3);
    drafts.remove(LINK);
    for (Map.Entry<String, Draft> each : drafts.entrySet()) {
      choose(each.getKey());
      Draft draft = each.getValue();
      while (!draft.earlier.isEmpty()) {
        draft.step(draft.earlier, draft.later);
        page.keyboard().press("Control+z");
        expectModel();
      }
    }
  }

  private void act(String typed) {
    Draft draft = drafts.get(onShow.get(page));
    int action = random.nextInt(20);
    if (action < 8) {
      edit(random.nextInt(FIELDS.size()), typed);
    } else if (action < 12) {
      draft.step(draft.earlier, draft.later);
      page.keyboard().press("Control+z");
    } else if (action < 15) {
      draft.step(draft.later, draft.earlier);
      page.keyboard().press("Control+y");
    } else if (action < 16) {
      page.reload();
    } else if (action < 17) {
      page.navigate(link);
      onShow.put(page, LINK);
    } else if (drafts.size() > 2) {
      page.keyboard().press("Shift");
      List<String> saved = drafts.keySet().stream().filter(id -> !id.equals(LINK)).toList();
      choose(random.nextBoolean() ? OWN : saved.get(random.nextInt(saved.size())));
    } else {
      page.keyboard().press("Shift");
    }
  }

  private void edit(int field, String typed) {
    page.locator(".board").focus();
    named(FIELDS.get(field)).selectText();
    page.keyboard().type(typed);
    if (onShow.get(page).equals(LINK)) {
      String copy = named("draft").inputValue();
      assertThat(drafts).doesNotContainKey(copy);
      drafts.put(copy, new Draft(drafts.get(LINK).now));
      onShow.put(page, copy);
    }
    drafts.get(onShow.get(page)).edit(field, typed);
  }

  private void choose(String id) {
    named("draft").selectOption(id);
    onShow.put(page, id);
  }

  private void expectModel() {
    Draft draft = drafts.get(onShow.get(page));
    List<String> wanted = new ArrayList<>(draft.now);
    wanted.add(onShow.get(page));
    wanted.add(String.valueOf(draft.earlier.isEmpty()));
    wanted.add(String.valueOf(draft.later.isEmpty()));
    page.waitForFunction(
        """
        ([names, wanted]) => [
          ...[...names, 'draft'].map(name => document.getElementsByName(name)[0]?.value),
          ...[...document.querySelectorAll('#view button')].slice(-2).map(b => b.ariaDisabled),
        ].join('|') === wanted.join('|')
        """,
        List.of(FIELDS, wanted),
        new Page.WaitForFunctionOptions().setPollingInterval(5));
  }

  private List<String> shown() {
    return FIELDS.stream().map(name -> named(name).inputValue()).toList();
  }
}
