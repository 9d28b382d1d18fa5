package org.tiltyard.runner.internal;

/** How a solver fared. */
public enum Verdict {
  AC("accepted"),
  WA("wrong answer"),
  TLE("time limit exceeded"),
  MLE("memory limit exceeded"),
  RTE("run-time error"),
  CE("compile error"),
  /** The solver declares that it does not do this. That earns no points, and is no mistake. */
  NA("not attempted");

  private final String meaning;

  Verdict(String meaning) {
    this.meaning = meaning;
  }

  /** Returns text such as {@code WA (wrong answer)}. */
  public String spelledOut() {
    return name() + " (" + meaning + ")";
  }
}
