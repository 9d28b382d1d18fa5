package org.tiltyard.model;

/** The largest problems that Tiltyard accepts. */
public final class Limits {
  /** The most rows, and the most columns, of a maze. */
  public static final int MAX_SIDE = 4096;

  /** The most events in a timeline. */
  public static final int MAX_EVENTS = 10_000_000;

  /** The latest event time or end time. The sum of two times still fits in a {@code long}. */
  public static final long MAX_TIME = 1_000_000_000_000_000_000L;

  /**
   * The most open cells for which chase odds are worked out. The cost of the odds grows with the
   * square of the number of open cells.
   */
  public static final int MAX_ODDS_CELLS = 2500;

  /** The most goals of a route problem. */
  public static final int MAX_GOALS = 1_000_000;

  private Limits() {}

  /** Refuses a number of goals that is past the limit, so that a reader can stop at once. */
  public static void checkGoals(int count) {
    if (count > MAX_GOALS) {
      throw new InvalidProblemException("there are " + count + " goals or more; the limit is 10^6");
    }
  }

  /**
   * Refuses a number of open cells that is past the limit for the odds. It takes a number so that a
   * caller can check before building the maze.
   */
  public static void checkOddsCells(long cells) {
    if (cells > MAX_ODDS_CELLS) {
      throw new InvalidProblemException(
          "the maze has "
              + cells
              + " open cells; the limit for the odds and for optimal is "
              + MAX_ODDS_CELLS
              + ", so use a smaller maze or another strategy");
    }
  }

  static void checkTime(String what, long time) {
    if (time < 0) {
      throw new InvalidProblemException(what + " " + time + " is negative; times count from 0");
    }
    if (time > MAX_TIME) {
      throw new InvalidProblemException(what + " " + time + " is past the limit of 10^18");
    }
  }
}
