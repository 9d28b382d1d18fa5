package org.tiltyard.model;

import com.google.common.collect.ImmutableList;
import java.util.List;

/**
 * The answer to a {@link BallsProblem}. Balls are alike, so it does not say which ball went where.
 *
 * @param balls the cells that hold a ball, which are kept in reading order
 */
public record BallsOutcome(List<Cell> balls, int fallen) {
  public BallsOutcome {
    balls = ImmutableList.sortedCopyOf(Cell.READING_ORDER, balls);
  }

  /** Returns the JSON of an answer, as in <code>{"balls": [[0, 1]], "fallen": 2}</code>. */
  @Override
  public String toString() {
    return "{\"balls\": " + balls + ", \"fallen\": " + fallen + "}";
  }
}
