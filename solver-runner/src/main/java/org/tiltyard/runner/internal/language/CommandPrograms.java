package org.tiltyard.runner.internal.language;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.tiltyard.api.ProblemKind;
import org.tiltyard.model.InvalidProblemException;
import org.tiltyard.runner.internal.Fault;
import org.tiltyard.runner.internal.ResourceLimits;
import org.tiltyard.runner.internal.problem.ProblemType;
import org.tiltyard.runner.internal.process.BuildProcess;
import org.tiltyard.runner.internal.process.Program;
import org.tiltyard.runner.internal.sandbox.Runtimes;

/** Runs a program in any language, which reads a problem on a line and answers on a line. */
public final class CommandPrograms {

  /** Recursion gets as deep as in Java. */
  private static final String DEEP_STACK =
      Runtimes.IS_WINDOWS ? "" : "ulimit -s 65500 2>/dev/null; ";

  private CommandPrograms() {}

  /** Takes a command for the system's shell, to run in the working folder. */
  public static Program of(String command, ProblemKind<?> problem) {
    return of(command, inShell(command), Optional.empty(), problem);
  }

  /** Builds the submission in that folder. */
  public static Program of(
      Commands commands, Path folder, ProblemKind<?> problem, ResourceLimits limits)
      throws IOException, Fault {
    List<Path> readable =
        new ArrayList<>(Runtimes.ofCommand(commands.build() + " " + commands.run()));
    readable.add(folder);
    if (!commands.build().isBlank()) {
      BuildProcess.run(inShell(commands.build()), folder, readable, limits);
    }
    return of(commands.run(), inShell(DEEP_STACK + commands.run()), Optional.of(folder), problem)
        .confinedTo(readable);
  }

  static Program of(
      String name, List<String> command, Optional<Path> folder, ProblemKind<?> problem) {
    ProblemType<?, ?> type =
        ProblemType.of(problem)
            .orElseThrow(
                () ->
                    new InvalidProblemException(
                        "a plain program is not for " + problem + "; write that solver in Java"));

    return new Program(
        Program.Kind.PLAIN,
        command,
        folder,
        Optional.of(new Program.FirstQuestion(problem, type.tiny(), type::flawInTinyAnswer, name)),
        Optional.empty(),
        List.of());
  }

  public static List<String> inShell(String command) {
    // With /s, cmd takes off the outer quotes and leaves the others. It does not know "./".
    return Runtimes.IS_WINDOWS
        ? List.of("cmd", "/s", "/c", '"' + command.replaceFirst("^\\./", ".\\\\") + '"')
        : List.of("sh", "-c", command);
  }
}
