package org.tiltyard.cli.internal.options;

import java.nio.file.Path;
import java.util.Optional;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;
import org.tiltyard.cli.internal.terminal.CommandFailure;
import org.tiltyard.cli.internal.terminal.Terminal;
import org.tiltyard.io.MazeFile;
import org.tiltyard.io.MazeFileReader;
import org.tiltyard.io.MazeFormat;
import org.tiltyard.io.TextInput;
import org.tiltyard.model.InvalidProblemException;
import picocli.CommandLine.Option;

/** The {@code --format} option, and the reading of maze files by it. */
public final class FormatOption {
  @Option(
      names = "--format",
      paramLabel = "F",
      order = 70,
      description = "The file's format, where its content cannot tell: ${COMPLETION-CANDIDATES}.")
  private @Nullable MazeFormat format;

  public Optional<MazeFormat> given() {
    return Optional.ofNullable(format);
  }

  /**
   * Hands on each maze as soon as it is read, with where it came from. A value that the action
   * refuses is blamed on that place.
   */
  public void forEach(Terminal terminal, Path file, BiConsumer<MazeFile, String> action) {
    try (TextInput input = terminal.open(file)) {
      MazeFileReader reader = new MazeFileReader(input, given());
      for (Optional<MazeFile> next = reader.next(); next.isPresent(); next = reader.next()) {
        try {
          action.accept(next.get(), reader.where());
        } catch (InvalidProblemException e) {
          throw CommandFailure.badInput(reader.where() + ": " + e.getMessage());
        }
      }
    }
  }

  /** Returns the file's first maze, and warns if it has more. */
  public MazeFile first(Terminal terminal, Path file) {
    try (TextInput input = terminal.open(file)) {
      MazeFileReader reader = new MazeFileReader(input, given());
      MazeFile first = reader.first();
      if (reader.next().isPresent()) {
        terminal.tell(
            "tiltyard: warning: " + file + " holds several mazes; only the first is used");
      }
      return first;
    }
  }
}
