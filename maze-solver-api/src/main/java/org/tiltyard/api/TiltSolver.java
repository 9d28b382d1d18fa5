package org.tiltyard.api;

import java.util.OptionalLong;
import org.tiltyard.model.Cell;
import org.tiltyard.model.Maze;
import org.tiltyard.model.TiltProblem;

/**
 * Says where the ball is at the end time. Register an implementation by naming its class in {@code
 * META-INF/services/org.tiltyard.api.TiltSolver}.
 *
 * <p>One instance is asked about many problems, and its answer to a problem must not depend on the
 * problems before it. Inherit {@code org.tiltyard.contract.TiltSolverContract} to test that.
 */
public interface TiltSolver extends Solver {
  /** Returns the ball's cell at the end time, under the rules in {@link TiltProblem}. */
  Cell solve(TiltProblem problem);

  /**
   * Does the work that depends on the maze alone, so that many questions about one maze can share
   * it. Override this if the solver has such work; by default every question goes to {@link
   * #solve}.
   */
  default PreparedMaze prepare(Maze maze) {
    return (start, timeline, endTime) -> solve(new TiltProblem(maze, start, timeline, endTime));
  }

  /**
   * Returns an upper bound on the simple steps, of about a nanosecond each, that {@link #solve}
   * takes. Commands use the bound to refuse at once a run that would take minutes. The default is
   * empty, which means unknown.
   */
  default OptionalLong estimateSteps(TiltProblem problem) {
    return OptionalLong.empty();
  }
}
