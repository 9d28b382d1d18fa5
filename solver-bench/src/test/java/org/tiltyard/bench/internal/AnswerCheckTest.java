package org.tiltyard.bench.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.function.Function;
import org.junit.jupiter.api.Test;
import org.tiltyard.api.PreparedMaze;
import org.tiltyard.api.TiltSolver;
import org.tiltyard.model.Cell;
import org.tiltyard.model.Maze;
import org.tiltyard.model.TiltProblem;
import org.tiltyard.reference.Trajectory;

class AnswerCheckTest {
  private final AnswerCheck check = new AnswerCheck(Workload.OPEN.problems().subList(0, 3));

  private record Named(String name, Function<TiltProblem, Cell> answer) implements TiltSolver {
    @Override
    public Cell solve(TiltProblem problem) {
      return answer.apply(problem);
    }
  }

  @Test
  void passesARightSolver() throws AnswerCheck.Failure {
    assertThat(check.countRight(new Named("right", problem -> Trajectory.of(problem).end())))
        .isPositive();
  }

  @Test
  void failsAWrongOrCrashingSolver() {
    assertThatThrownBy(() -> check.countRight(new Named("lazy", TiltProblem::start)))
        .hasMessageStartingWith("wrong: it answered");
    assertThatThrownBy(
            () -> check.countRight(new Named("off", problem -> problem.maze().cellAt(-1))))
        .hasMessageStartingWith("crashed");
  }

  @Test
  void failsASolverThatIsWrongOnlyWhenPrepared() {
    TiltSolver solver =
        new TiltSolver() {
          @Override
          public String name() {
            return "half";
          }

          @Override
          public Cell solve(TiltProblem problem) {
            return Trajectory.of(problem).end();
          }

          @Override
          public PreparedMaze prepare(Maze maze) {
            return (start, timeline, endTime) -> start;
          }
        };

    assertThatThrownBy(() -> check.countRight(solver))
        .hasMessageStartingWith("wrong when prepared");
  }
}
