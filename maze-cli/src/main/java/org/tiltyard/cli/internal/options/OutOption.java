package org.tiltyard.cli.internal.options;

import static java.util.Objects.requireNonNull;

import com.google.common.base.Ascii;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.tiltyard.cli.internal.terminal.Terminal;
import org.tiltyard.io.MazeFormat;
import org.tiltyard.io.internal.output.WholeFiles;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

/** The {@code --out} option of a command whose result is one text. */
public final class OutOption {
  @Option(
      names = "--out",
      paramLabel = "FILE",
      order = 75,
      description =
          "Write to this file, and not to standard output. The extension json, csv, num or"
              + " svg chooses the format. A regular file keeps its mode, and a link, a FIFO or a"
              + " device is written through.")
  private @Nullable Path file;

  @Spec(Spec.Target.MIXEE)
  private CommandSpec command;

  /** Refuses, before any work is done, a file that is an input or cannot be written. */
  public void prepare() throws IOException {
    if (isFile()) {
      CommandInputs.prepareOutput(requireNonNull(file), CommandInputs.of(command));
    }
  }

  public boolean isFile() {
    return file != null && !file.toString().equals("-");
  }

  public boolean endsWith(String extension) {
    return Ascii.toLowerCase(String.valueOf(file)).endsWith(extension);
  }

  /** Returns the format that the file's name stands for, if only one does. */
  public Optional<MazeFormat> impliedFormat() {
    return Stream.of(MazeFormat.JSON, MazeFormat.CSV, MazeFormat.NUM)
        .filter(format -> endsWith("." + format))
        .findAny();
  }

  public void write(Terminal terminal, WholeFiles.Text text) throws IOException {
    if (isFile()) {
      WholeFiles.writeText(requireNonNull(file), text);
    } else {
      terminal.print(text);
    }
  }
}
