package org.tiltyard.runner.internal.tilt;

import org.tiltyard.api.ProblemKind;
import org.tiltyard.api.Solver;
import org.tiltyard.api.TiltSolver;
import org.tiltyard.api.internal.function.TiltFunction;
import org.tiltyard.io.TextInput;
import org.tiltyard.io.TiltProblemReader;
import org.tiltyard.model.TiltProblem;
import org.tiltyard.runner.internal.problem.ProblemHost;

/** Puts tilt problems to a Java solver. */
public final class TiltHost implements ProblemHost {
  @Override
  public ProblemKind<?> kind() {
    return ProblemKind.TILT;
  }

  @Override
  public Work read(Solver solver, String question) {
    TiltSolver subject = (TiltSolver) solver;
    TiltProblem problem =
        new TiltProblemReader(TextInput.of("the judge", question)).next().orElseThrow();
    return subject instanceof TiltFunction function
        ? Work.of(function, problem, "")
        : Work.of(() -> subject.estimateSteps(problem).orElse(0), () -> subject.solve(problem));
  }
}
