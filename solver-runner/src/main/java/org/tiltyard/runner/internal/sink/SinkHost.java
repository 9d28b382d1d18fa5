package org.tiltyard.runner.internal.sink;

import org.tiltyard.api.ProblemKind;
import org.tiltyard.api.SinkPlanner;
import org.tiltyard.api.Solver;
import org.tiltyard.io.MazeFileReader;
import org.tiltyard.io.TextInput;
import org.tiltyard.model.SinkProblem;
import org.tiltyard.runner.internal.problem.ProblemHost;

/** Puts sink puzzles to a Java solver. */
public final class SinkHost implements ProblemHost {
  @Override
  public ProblemKind<?> kind() {
    return ProblemKind.SINK;
  }

  @Override
  public Work read(Solver solver, String question) {
    SinkPlanner subject = (SinkPlanner) solver;
    SinkProblem problem =
        new MazeFileReader(TextInput.of("the judge", question)).readSinks().get(0);
    return Work.of(() -> 0, () -> subject.plan(problem));
  }
}
