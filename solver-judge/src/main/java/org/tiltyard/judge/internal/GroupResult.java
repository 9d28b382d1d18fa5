package org.tiltyard.judge.internal;

import org.tiltyard.runner.internal.Verdict;

/**
 * How a solver did in one group. A case that was not run counts as failed.
 *
 * @param detail what went wrong first, or a figure that is worth knowing
 * @param printed what the solver printed in its first failed case
 * @param seconds the processor time of its process, reading included
 * @param declined the cases that it said it does not do, which earn no points
 * @param timedOut whether it met a limit on time, which a quieter machine might not
 */
public record GroupResult(
    String name,
    Verdict verdict,
    int passed,
    int cases,
    String detail,
    String printed,
    double seconds,
    int declined,
    boolean timedOut) {
  /** All that a failed private group says. */
  public static final String PRIVATE = "these cases are private";

  /** Returns a result of which no more is known than that. */
  public static GroupResult of(String name, Verdict verdict, int passed, int cases, String detail) {
    return new GroupResult(name, verdict, passed, cases, detail, "", 0, 0, verdict == Verdict.TLE);
  }

  public String verdictInWords() {
    return verdict == Verdict.CE && cases == 0 && !detail.isEmpty()
        ? "CE (" + detail + ")"
        : verdict.spelledOut();
  }

  public GroupResult withoutDetails() {
    return withTexts(name, verdict == Verdict.AC ? "" : PRIVATE, "");
  }

  GroupResult withDetail(String newDetail) {
    return withTexts(name, newDetail, printed);
  }

  GroupResult named(String newName) {
    return withTexts(newName, detail, printed);
  }

  private GroupResult withTexts(String newName, String newDetail, String newPrinted) {
    return new GroupResult(
        newName, verdict, passed, cases, newDetail, newPrinted, seconds, declined, timedOut);
  }
}
