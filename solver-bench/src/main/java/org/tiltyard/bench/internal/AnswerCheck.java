package org.tiltyard.bench.internal;

import com.google.common.base.Stopwatch;
import java.time.Duration;
import java.util.List;
import org.tiltyard.api.PreparedMaze;
import org.tiltyard.api.Solver;
import org.tiltyard.api.TiltSolver;
import org.tiltyard.model.Cell;
import org.tiltyard.model.Maze;
import org.tiltyard.model.TiltProblem;
import org.tiltyard.reference.Trajectory;

/** Holds solvers to the reference on one workload, before anything is timed. */
final class AnswerCheck {
  /** A solver that cannot answer all the timelines within this is too slow for timed loops. */
  private static final Duration BUDGET = Duration.ofSeconds(1);

  /** A solver failed the check. */
  static final class Failure extends Exception {
    private static final long serialVersionUID = 1L;

    Failure(String message) {
      super(message);
    }
  }

  private final List<TiltProblem> problems;
  private final List<Cell> answers;

  AnswerCheck(List<TiltProblem> problems) {
    this.problems = problems;
    answers = problems.stream().map(problem -> Trajectory.of(problem).end()).toList();
  }

  /** Returns how many problems the solver answered, cold and prepared, within the budget. */
  int countRight(TiltSolver solver) throws Failure {
    try {
      PreparedMaze prepared =
          overridesPrepare(solver, Maze.class) ? solver.prepare(problems.get(0).maze()) : null;
      Stopwatch watch = Stopwatch.createStarted();
      int checked = 0;
      for (; checked < problems.size() && watch.elapsed().compareTo(BUDGET) < 0; checked++) {
        TiltProblem problem = problems.get(checked);
        compare(checked, solver.solve(problem), "");
        if (prepared != null) {
          compare(
              checked,
              prepared.solve(problem.start(), problem.timeline(), problem.endTime()),
              " when prepared");
        }
      }
      return checked;
    } catch (RuntimeException | LinkageError | AssertionError | VirtualMachineError e) {
      throw new Failure("crashed: " + e);
    }
  }

  private void compare(int index, Cell actual, String when) throws Failure {
    if (!answers.get(index).equals(actual)) {
      throw new Failure("wrong" + when + ": it answered " + actual + ", not " + answers.get(index));
    }
  }

  /** Returns whether the solver has a {@code prepare} of its own, and so a time worth showing. */
  static boolean overridesPrepare(Solver solver, Class<?> parameter) {
    try {
      return !solver.getClass().getMethod("prepare", parameter).isDefault();
    } catch (NoSuchMethodException e) {
      throw new LinkageError("every solver has prepare", e);
    }
  }
}
