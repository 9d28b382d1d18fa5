package org.tiltyard.runner.internal.balls;

import org.tiltyard.api.BallsSolver;
import org.tiltyard.api.ProblemKind;
import org.tiltyard.api.Solver;
import org.tiltyard.io.MazeFileReader;
import org.tiltyard.io.TextInput;
import org.tiltyard.model.BallsProblem;
import org.tiltyard.runner.internal.problem.ProblemHost;

/** Puts problems of many balls to a Java solver. */
public final class BallsHost implements ProblemHost {
  @Override
  public ProblemKind<?> kind() {
    return ProblemKind.BALLS;
  }

  @Override
  public Work read(Solver solver, String question) {
    BallsSolver subject = (BallsSolver) solver;
    BallsProblem problem =
        new MazeFileReader(TextInput.of("the judge", question)).readBalls().get(0);
    return Work.of(() -> subject.estimateSteps(problem).orElse(0), () -> subject.solve(problem));
  }
}
