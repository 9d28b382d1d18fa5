package org.tiltyard.cli.internal.terminal;

/** What the process tells its caller. */
public final class ExitStatus {
  public static final int ANSWER = 0;
  public static final int WRONG_SOLVER = 1;
  public static final int BAD_INPUT = 2;
  static final int ENVIRONMENT = 3;

  private ExitStatus() {}
}
