package org.tiltyard.cli.internal.options;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import org.tiltyard.cli.internal.terminal.CommandFailure;
import org.tiltyard.cli.internal.terminal.Terminal;
import org.tiltyard.io.MazeFileReader;
import org.tiltyard.io.MazeFormat;
import org.tiltyard.io.ReadOptions;
import org.tiltyard.io.TextInput;
import org.tiltyard.io.internal.content.MazeFile;
import org.tiltyard.io.internal.grid.Role;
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
              + " six.")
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

  @Option(
      names = "--ball-mark",
      paramLabel = "X",
      order = 75,
      description = "What marks each of many balls. This and the next two are never inferred.")
  private List<String> balls = new ArrayList<>();

  @Option(
      names = "--hole-mark",
      paramLabel = "X",
      order = 76,
      description = "What marks its holes.")
  private List<String> holes = new ArrayList<>();

  @Option(
      names = "--blocker-mark",
      paramLabel = "X",
      order = 77,
      description = "What marks its blockers.")
  private List<String> blockers = new ArrayList<>();

  public boolean isGiven() {
    for (List<String> symbols : List.of(walls, floors, starts, goals, balls, holes, blockers)) {
      if (!symbols.isEmpty()) {
        return true;
      }
    }
    return format != null;
  }

  public ReadOptions given() {
    ReadOptions options = ReadOptions.NONE.withFormat(Optional.ofNullable(format));
    options = with(options, Role.WALL, walls);
    options = with(options, Role.OPEN, floors);
    options = with(options, Role.START, starts);
    options = with(options, Role.GOAL, goals);
    options = with(options, Role.BALL, balls);
    options = with(options, Role.HOLE, holes);
    return with(options, Role.BLOCKER, blockers);
  }

  private static ReadOptions with(ReadOptions options, Role role, List<String> symbols) {
    ReadOptions more = options;
    for (String each : symbols) {
      more = more.with(role, each);
    }
    return more;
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
      forEach(reader::next, reader::where, action);
    }
  }

  /** Does the same with any reader. */
  public static void forEach(
      Supplier<Optional<MazeFile>> reader,
      Supplier<String> where,
      BiConsumer<MazeFile, String> action) {
    for (Optional<MazeFile> next = reader.get(); next.isPresent(); next = reader.get()) {
      try {
        action.accept(next.get(), where.get());
      } catch (InvalidProblemException e) {
        throw CommandFailure.badInput(where.get() + ": " + e.getMessage());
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
