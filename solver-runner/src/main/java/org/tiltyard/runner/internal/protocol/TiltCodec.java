package org.tiltyard.runner.internal.protocol;

import java.util.Optional;
import org.tiltyard.api.ProblemKind;
import org.tiltyard.api.Solver;
import org.tiltyard.api.TiltSolver;
import org.tiltyard.io.TextInput;
import org.tiltyard.io.TiltProblemReader;
import org.tiltyard.io.internal.text.CellText;
import org.tiltyard.model.Cell;
import org.tiltyard.model.TiltProblem;
import org.tiltyard.runner.internal.Fault;
import org.tiltyard.runner.internal.process.SolverProcess;

/** A tilt problem goes out as JSON, and a cell comes back. */
public final class TiltCodec implements ProblemCodec {
  /** For {@link java.util.ServiceLoader}. */
  public TiltCodec() {}

  public static Cell solve(SolverProcess process, String problem) throws Fault {
    return process.solve(problem, CellText::parse, "a cell such as [1, 2]");
  }

  @Override
  public ProblemKind<?> problem() {
    return ProblemKind.TILT;
  }

  @Override
  public Optional<String> warmUp() {
    return Optional.of(
        "{\"maze\": [\"..\"], \"start\": [0, 0], \"events\": [[0, \"right\"]], \"end_time\": 1}");
  }

  @Override
  public Work read(Solver solver, String question) {
    TiltSolver subject = (TiltSolver) solver;
    TiltProblem problem =
        new TiltProblemReader(TextInput.of("the judge", question)).next().orElseThrow();
    return new Work(() -> subject.estimateSteps(problem).orElse(0), () -> subject.solve(problem));
  }
}
