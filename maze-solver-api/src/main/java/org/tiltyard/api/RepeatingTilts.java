package org.tiltyard.api;

import org.tiltyard.model.Cell;
import org.tiltyard.model.Cycles;
import org.tiltyard.model.InvalidProblemException;
import org.tiltyard.model.TiltProblem;
import org.tiltyard.model.Timeline;

/** Lets any {@link TiltSolver} follow a schedule that repeats, by asking it one round at a time. */
public final class RepeatingTilts {
  private RepeatingTilts() {}

  /**
   * Returns the ball's cell at the end time, if the problem's events repeat with that period. The
   * ball begins each round on one of the maze's cells, so its way soon becomes a {@link Cycles
   * cycle}.
   *
   * @throws InvalidProblemException if the events do not fit the period
   */
  public static Cell solve(TiltSolver solver, TiltProblem problem, long period) {
    Timeline timeline = problem.timeline();
    timeline.checkPeriod(period);
    PreparedMaze maze = solver.prepare(problem.maze());
    Cell ball =
        Cycles.after(
            problem.start(),
            problem.endTime() / period,
            cell -> maze.solve(cell, timeline, period),
            timeline.size());
    return maze.solve(ball, timeline, problem.endTime() % period);
  }
}
