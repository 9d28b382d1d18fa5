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

  /** The most goals of a route problem. It is also the most balls, holes or blockers. */
  public static final int MAX_GOALS = 1_000_000;

  /** The most moves of a ball that a solver spends on looking for a repeating schedule's cycle. */
  public static final long MAX_CYCLE_MOVES = 500_000_000;

  /** The most steps that a solver may estimate and still be run. They take about a minute. */
  public static final long MAX_STEPS = 60_000_000_000L;

  /** The most states that a search for a sink puzzle's plan keeps. */
  public static final int MAX_SINK_STATES = 10_000_000;

  /** The most memory for those states, which leaves room for the rest in a heap of 512 MB. */
  public static final int MAX_SINK_BYTES = 320_000_000;

  private Limits() {}

  /**
   * Ends a search that keeps {@link #MAX_SINK_STATES} states, or as many as fit in {@link
   * #MAX_SINK_BYTES}.
   *
   * @param tilts the search has tried every sequence of this many tilts
   */
  public static void checkSinkSearch(int states, int bytesPerState, int tilts) {
    if (states >= MAX_SINK_STATES || (long) states * bytesPerState >= MAX_SINK_BYTES) {
      throw new WorkLimitException(
          "the search reached its limit of "
              + states
              + " states, after it had tried every way of up to "
              + tilts
              + " tilts; a longer one may still sink the balls");
    }
  }

  /** Does what {@link #checkGoals} does for any thing that has its limit, such as a "ball". */
  public static void checkCount(String thing, int count) {
    if (count > MAX_GOALS) {
      throw new InvalidProblemException(
          "there are " + count + " " + thing + "s or more; the limit is 10^6");
    }
  }

  /**
   * Ends a search for a cycle that has made more than {@link #MAX_CYCLE_MOVES} moves, unless it has
   * played a tenth of all the rounds, and so can simply play the rest.
   */
  public static void checkCycleSearch(long moves, long roundsPlayed, long rounds) {
    if (moves > MAX_CYCLE_MOVES && roundsPlayed < rounds / 10) {
      throw new WorkLimitException(
          "no cycle was found in "
              + roundsPlayed
              + " rounds of the schedule, and the limit is 5 x 10^8 moves of a ball; give an"
              + " earlier end time, or fewer balls");
    }
  }

  /** Refuses a number of goals that is past the limit, so that a reader can stop at once. */
  public static void checkGoals(int count) {
    checkCount("goal", count);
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
