package org.tiltyard.cli.internal.files;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import org.tiltyard.cli.internal.options.MazeFileOptions;
import org.tiltyard.cli.internal.options.OutOption;
import org.tiltyard.cli.internal.terminal.ExitStatus;
import org.tiltyard.cli.internal.terminal.Terminal;
import org.tiltyard.io.MazeFileWriter;
import org.tiltyard.io.MazeFormat;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "convert",
    description = "Write a maze in another format.",
    footer = {
      "  tiltyard convert examples/ice.txt --to json",
      "  tiltyard convert examples/pony.txt --to num --out pony.num"
    })
public final class ConvertCommand implements Callable<Integer> {
  private final Terminal terminal;

  @Parameters(
      paramLabel = "FILE",
      description = "A maze or a problem, in any format. - is standard input.")
  private Path file;

  @Option(
      names = "--to",
      paramLabel = "F",
      description =
          "The format to write: ${COMPLETION-CANDIDATES}. Default: what --out ends in, or json.")
  private @Nullable MazeFormat given;

  @Mixin private MazeFileOptions format;
  @Mixin private OutOption out;

  public ConvertCommand(Terminal terminal) {
    this.terminal = terminal;
  }

  @Override
  public Integer call() throws IOException {
    out.prepare();
    MazeFormat target = Optional.ofNullable(given).or(out::impliedFormat).orElse(MazeFormat.JSON);
    List<MazeFileWriter> writers = new ArrayList<>();
    if (target == MazeFormat.JSON) {
      format.forEach(
          terminal,
          file,
          UnaryOperator.identity(),
          (read, where) -> writers.add(new MazeFileWriter(read, target)));
    } else {
      writers.add(new MazeFileWriter(format.first(terminal, file), target));
    }
    warnOfLosses(
        terminal,
        target,
        writers.stream().flatMap(writer -> writer.losses().stream()).distinct().toList());
    out.write(
        terminal,
        text -> {
          for (MazeFileWriter writer : writers) {
            writer.writeTo(text);
          }
        });
    return ExitStatus.ANSWER;
  }

  static void warnOfLosses(Terminal terminal, MazeFormat target, List<String> losses) {
    if (!losses.isEmpty()) {
      terminal.tell("tiltyard: warning: " + target + " cannot hold " + String.join(" or ", losses));
    }
  }
}
