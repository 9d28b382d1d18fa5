package org.tiltyard.compare.toy;

import org.tiltyard.api.ProblemKind;
import org.tiltyard.api.Solver;
import org.tiltyard.io.MazeFileReader;
import org.tiltyard.io.TextInput;
import org.tiltyard.model.Maze;
import org.tiltyard.runner.internal.problem.ProblemHost;

/** The call, which is made in the solver's own process. */
public final class BlocksHost implements ProblemHost {
  @Override
  public ProblemKind<?> kind() {
    return BlockCounter.Kind.get();
  }

  @Override
  public Work read(Solver solver, String question) {
    Maze maze = new MazeFileReader(TextInput.of("the judge", question)).first().maze();
    return Work.of(() -> 0, () -> ((BlockCounter) solver).count(maze));
  }
}
