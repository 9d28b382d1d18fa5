package org.tiltyard.runner.internal.plugin;

import static com.google.common.base.Preconditions.checkArgument;

import java.io.IOException;
import org.tiltyard.api.ProblemKind;
import org.tiltyard.api.TiltSolver;
import org.tiltyard.io.ProblemJson;
import org.tiltyard.model.Cell;
import org.tiltyard.model.TiltProblem;
import org.tiltyard.runner.internal.protocol.TiltCodec;

/** Stands for a {@code ball_position}. */
public final class PythonTiltSolver extends PythonProxy implements TiltSolver {
  /** For {@link java.util.ServiceLoader}. */
  public PythonTiltSolver() throws IOException {
    super(ProblemKind.TILT);
  }

  @Override
  public Cell solve(TiltProblem problem) {
    checkArgument(!problem.maze().hasThinWalls(), "ball_position cannot be told of thin walls");
    return ask(process -> TiltCodec.solve(process, ProblemJson.of(problem)));
  }
}
