package org.tiltyard.cli.internal.coursework;

import java.io.IOException;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import org.tiltyard.api.ProblemKind;
import org.tiltyard.cli.internal.options.Converters;
import org.tiltyard.cli.internal.terminal.ExitStatus;
import org.tiltyard.cli.internal.terminal.Terminal;
import org.tiltyard.runner.internal.language.Language;
import org.tiltyard.runner.internal.starter.Starter;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "new",
    description = "Write a starter project for a solver of your own.",
    footer = {
      "  tiltyard new my-solver",
      "  tiltyard new my-solver --language python",
      "  tiltyard new my-pony --problem chase"
    })
public final class NewCommand implements Callable<Integer> {
  private final Terminal terminal;

  @Parameters(paramLabel = "DIR", description = "A new or empty folder.")
  private Path folder;

  @Option(
      names = "--problem",
      paramLabel = "P",
      completionCandidates = Converters.ProblemNames.class,
      description = "One of ${COMPLETION-CANDIDATES}. Default: tilt.")
  private ProblemKind<?> problem = ProblemKind.TILT;

  @Option(
      names = "--language",
      paramLabel = "L",
      description = "java, python, cpp or javascript. Default: java.")
  private Language language = Language.JAVA;

  public NewCommand(Terminal terminal) {
    this.terminal = terminal;
  }

  @Override
  public Integer call() throws IOException {
    Starter.write(folder, problem, language);
    terminal.print(
        "Start with "
            + folder.resolve(language == Language.JAVA ? "README.md" : Starter.fileName(language)));
    return ExitStatus.ANSWER;
  }
}
