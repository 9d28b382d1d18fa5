package org.tiltyard.runner.internal.language;

import java.io.File;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.tiltyard.api.ProblemKind;
import org.tiltyard.model.InvalidProblemException;
import org.tiltyard.runner.internal.ProblemPart;
import org.tiltyard.runner.internal.process.Program;
import org.tiltyard.runner.internal.protocol.ProblemCodec;

/** Runs a program in any language, which reads a problem on a line and answers on a line. */
public final class CommandPrograms {
  private CommandPrograms() {}

  /** Takes a command for the system's shell. */
  public static Program of(String command, ProblemKind<?> problem) {
    String tinyProblem =
        ProblemPart.of(ProblemCodec.class, problem)
            .warmUp()
            .orElseThrow(
                () ->
                    new InvalidProblemException(
                        "--exec is not for " + problem + "; write that solver in Java"));
    return new Program(
        File.separatorChar == '\\' ? List.of("cmd", "/c", command) : List.of("sh", "-c", command),
        Path.of("").toAbsolutePath(),
        Optional.of(new Program.FirstQuestion(problem, tinyProblem)),
        1,
        List.of());
  }
}
