package org.tiltyard.cli.internal.options;

import static java.util.Objects.requireNonNull;

import com.google.common.base.Ascii;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.tiltyard.cli.internal.terminal.CommandFailure;
import org.tiltyard.cli.internal.terminal.Terminal;
import org.tiltyard.io.MazeFormat;
import org.tiltyard.io.internal.WholeFiles;
import picocli.CommandLine.Option;

/** The {@code --out} option of a command whose result is one text. */
public final class OutOption {
  @Option(
      names = "--out",
      paramLabel = "FILE",
      order = 75,
      description = "Write to this file, and not to standard output.")
  private @Nullable Path file;

  /** Refuses to write a file that is also read. */
  public static void checkApart(Path output, Path input) throws IOException {
    if (output.toString().equals("-")) {
      throw CommandFailure.badInput(
          "--save needs a file's name, since the results go to standard output");
    }
    if (Files.exists(output) && Files.exists(input) && Files.isSameFile(output, input)) {
      throw CommandFailure.badInput("that would overwrite " + input + "; name another file");
    }
  }

  public void checkApartFrom(Path input) throws IOException {
    if (isFile()) {
      checkApart(requireNonNull(file), input);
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
