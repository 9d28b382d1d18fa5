package org.tiltyard.cli;

/** What the process tells its caller. */
final class ExitStatus {
  static final int ANSWER = 0;
  static final int WRONG_SOLVER = 1;
  static final int BAD_INPUT = 2;
  static final int ENVIRONMENT = 3;

  private ExitStatus() {}
}
