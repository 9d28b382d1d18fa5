package org.tiltyard.cli.internal.options;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import org.tiltyard.cli.internal.terminal.CommandFailure;
import org.tiltyard.cli.internal.terminal.Terminal;
import org.tiltyard.io.MazeFileReader;
import org.tiltyard.io.MazeFormat;
import org.tiltyard.io.ReadOptions;
import org.tiltyard.io.TextInput;
import org.tiltyard.io.internal.content.MazeFile;
import org.tiltyard.model.InvalidProblemException;
import picocli.CommandLine.Option;

/** The options that give a maze file's format and legend, and the reading of files by them. */
public final class MazeFileOptions {
  @Option(
      names = "--format",
      paramLabel = "F",
      order = 70,
      description = "The file's format, where its content cannot tell: ${COMPLETION-CANDIDATES}.")
  private @Nullable MazeFormat format;

  @Option(
      names = "--wall",
      paramLabel = "X",
      order = 71,
      description =
          "A grid's wall: some characters, or a whole cell such as TRUE. Repeatable, as the next"
              + " three.")
  private List<String> walls = new ArrayList<>();

  @Option(
      names = "--open",
      paramLabel = "X",
      order = 72,
      description = "Its open cells. The word space is a blank.")
  private List<String> floors = new ArrayList<>();

  @Option(
      names = "--start-mark",
      paramLabel = "X",
      order = 73,
      description = "What marks its start.")
  private List<String> starts = new ArrayList<>();

  @Option(
      names = "--goal-mark",
      paramLabel = "X",
      order = 74,
      description = "What marks its goals.")
  private List<String> goals = new ArrayList<>();

  public boolean isGiven() {
    return format != null
        || !walls.isEmpty()
        || !floors.isEmpty()
        || !starts.isEmpty()
        || !goals.isEmpty();
  }

  public ReadOptions given() {
    ReadOptions options = ReadOptions.NONE.withFormat(Optional.ofNullable(format));
    for (String symbols : walls) {
      options = options.withWall(symbols);
    }
    for (String symbols : floors) {
      options = options.withOpen(symbols);
    }
    for (String symbols : starts) {
      options = options.withStart(symbols);
    }
    for (String symbols : goals) {
      options = options.withGoal(symbols);
    }
    return options;
  }

  /**
   * Hands on each maze as soon as it is read, with where it came from. A value that the action
   * refuses is blamed on that place.
   */
  public void forEach(
      Terminal terminal,
      Path file,
      UnaryOperator<ReadOptions> purpose,
      BiConsumer<MazeFile, String> action) {
    try (TextInput input = terminal.open(file)) {
      MazeFileReader reader = new MazeFileReader(input, purpose.apply(given()));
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
