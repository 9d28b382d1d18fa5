package org.tiltyard.model;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.OptionalLong;

/**
 * Where are the balls at the end time, and how many have fallen?
 *
 * <p>Time passes as in {@link TiltProblem}, and the balls roll as {@link Board} says. With a period
 * P, the tilt in second {@code s} is that of second {@code s % P}. Those P seconds are a
 * <em>round</em>.
 *
 * @param balls open cells, which are kept in reading order
 * @param holes other open cells, which are kept in reading order
 * @param period if present, the first event must be at time 0, and all must be before the period
 */
public record BallsProblem(
    Maze maze,
    List<Cell> balls,
    List<Cell> holes,
    Timeline timeline,
    OptionalLong period,
    long endTime) {
  public BallsProblem {
    Placement placement = new Placement(maze);
    holes = placement.place("hole", holes);
    balls = placement.place("ball", balls);
    requireNonNull(timeline, "timeline");
    period.ifPresent(timeline::checkPeriod);
    Limits.checkTime("end time", endTime);
  }

  /** Returns the problem of that one ball, with no holes. */
  public static BallsProblem of(TiltProblem problem, OptionalLong period) {
    return new BallsProblem(
        problem.maze(),
        List.of(problem.start()),
        List.of(),
        problem.timeline(),
        period,
        problem.endTime());
  }

  /** Returns how many whole rounds pass before the end time, which is 0 with no period. */
  public long rounds() {
    return period.isPresent() ? endTime / period.getAsLong() : 0;
  }

  /** Returns the seconds that follow the whole rounds, which with no period are all of them. */
  public long remainder() {
    return period.isPresent() ? endTime % period.getAsLong() : endTime;
  }

  /** Returns the answer in which balls are left on these cells, and the others have fallen. */
  public BallsOutcome outcome(List<Cell> left) {
    return new BallsOutcome(left, balls.size() - left.size());
  }
}
