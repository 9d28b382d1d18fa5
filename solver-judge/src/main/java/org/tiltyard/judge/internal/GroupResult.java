package org.tiltyard.judge.internal;

import org.tiltyard.runner.internal.Verdict;

/**
 * How a solver did in one group. A case that was not run counts as failed.
 *
 * @param detail what went wrong first, or a figure that is worth knowing
 * @param printed what the solver printed in its first failed case
 * @param seconds the processor time of its process, reading included
 */
public record GroupResult(
    String name,
    Verdict verdict,
    int passed,
    int cases,
    String detail,
    String printed,
    double seconds) {
  public GroupResult withoutDetails() {
    return new GroupResult(
        name,
        verdict,
        passed,
        cases,
        verdict == Verdict.AC ? "" : "these cases are private",
        "",
        seconds);
  }

  public GroupResult withDetail(String newDetail) {
    return new GroupResult(name, verdict, passed, cases, newDetail, printed, seconds);
  }

  GroupResult named(String newName) {
    return new GroupResult(newName, verdict, passed, cases, detail, printed, seconds);
  }
}
