package org.tiltyard.io.internal.text;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import org.tiltyard.io.internal.print.Printable;

/**
 * Tells the user what a reader inferred or passed over. All that concerns one maze goes on one
 * line, and nothing is said twice of one input.
 */
public final class Notes {
  private static final int MAX_MESSAGES = 100;
  private static final int MAX_NAMED_LINES = 8;

  private final String name;
  private final Set<String> said = new HashSet<>();
  private final List<String> inferences = new ArrayList<>();
  private final Map<String, List<Integer>> doubtfulLines = new LinkedHashMap<>();
  private Consumer<String> listener = message -> System.err.println("tiltyard: " + message);

  Notes(String name) {
    this.name = name;
  }

  /** Sends the messages there, and not to standard error. */
  public void sendTo(Consumer<String> listener) {
    this.listener = listener;
  }

  /** Notes how something was read, where it could have been read otherwise. */
  public void inferred(String how) {
    inferences.add(how);
  }

  /** Notes what became of a line, as in {@code "passed over as a title"}. */
  public void doubtful(int line, String treatment) {
    List<Integer> lines = doubtfulLines.computeIfAbsent(treatment, absent -> new ArrayList<>());
    if (lines.size() <= MAX_NAMED_LINES) {
      lines.add(line);
    }
  }

  /** Warns at once. */
  public void warn(int line, String warning) {
    say("warning: " + name + ", line " + line + ": ", warning);
  }

  /** Says what has been noted. */
  public void flush() {
    if (inferences.isEmpty() && doubtfulLines.isEmpty()) {
      return;
    }
    List<String> parts = new ArrayList<>(inferences);
    doubtfulLines.forEach((treatment, lines) -> parts.add(inWords(lines) + " " + treatment));
    say((doubtfulLines.isEmpty() ? "note: " : "warning: ") + name + ": ", String.join("; ", parts));
    discard();
  }

  public void discard() {
    inferences.clear();
    doubtfulLines.clear();
  }

  private static String inWords(List<Integer> lines) {
    return lines.stream()
            .limit(MAX_NAMED_LINES)
            .sorted()
            .map(line -> "line " + line)
            .collect(joining(", "))
        + (lines.size() > MAX_NAMED_LINES ? " and more" : "")
        + (lines.size() == 1 ? " is" : " are");
  }

  private void say(String place, String text) {
    if (said.size() < MAX_MESSAGES && said.add(text)) {
      String last = said.size() == MAX_MESSAGES ? "; any further warnings are left out" : "";
      listener.accept(Printable.line(place + text + last));
    }
  }
}
