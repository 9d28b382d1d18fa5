package org.tiltyard.cli;

import com.google.common.collect.ImmutableSet;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.tiltyard.io.EventTableReader;
import org.tiltyard.io.MazeFile;
import org.tiltyard.io.TextInput;
import org.tiltyard.model.Cell;
import org.tiltyard.model.InvalidProblemException;
import org.tiltyard.model.TiltProblem;
import org.tiltyard.model.Timeline;
import picocli.CommandLine.Option;

/** The options that give a problem's cells and events, or override those of its file. */
final class PartOptions {
  private PartOptions() {}

  /** Where the ball begins. */
  static final class Start {
    @Option(
        names = "--start",
        paramLabel = "R,C",
        description = "The ball's row and column, from 0. Default: the file's.")
    private @Nullable Cell cell;

    boolean isGiven() {
      return cell != null;
    }

    Optional<Cell> over(MazeFile file) {
      return Optional.ofNullable(cell).or(file::start);
    }

    Cell required(MazeFile file) {
      return over(file)
          .orElseThrow(
              () ->
                  new InvalidProblemException(
                      "--start R,C is missing, and the file marks no start"));
    }
  }

  /** Where a route may end. */
  static final class Goals {
    @Option(
        names = "--goal",
        paramLabel = "R,C",
        description = "A cell to reach. Repeat it for any of several. Default: the file's.")
    private List<Cell> cells = new ArrayList<>();

    boolean isGiven() {
      return !cells.isEmpty();
    }

    List<Cell> over(MazeFile file) {
      return isGiven() ? cells : file.goals();
    }

    Set<Cell> required(MazeFile file) {
      if (over(file).isEmpty()) {
        throw new InvalidProblemException("--goal R,C is missing, and the file marks no goal");
      }
      return ImmutableSet.copyOf(over(file));
    }
  }

  /** What tilts the board, and until when. */
  static final class Events {
    @Option(names = "--events", paramLabel = "FILE", description = "A table of times and states.")
    private @Nullable Path table;

    @Option(names = "--end", paramLabel = "T", description = "The end time, such as 12 or 1e9.")
    private @Nullable Long endTime;

    private @Nullable Timeline timeline;

    boolean isGiven() {
      return table != null || endTime != null;
    }

    Optional<Path> table() {
      return Optional.ofNullable(table);
    }

    TiltProblem complete(Terminal terminal, MazeFile file, Cell start) {
      if (table != null && timeline == null) {
        try (TextInput input = terminal.open(table)) {
          timeline = EventTableReader.read(input);
        }
      }
      return new TiltProblem(
          file.maze(),
          start,
          Optional.ofNullable(timeline)
              .or(file::timeline)
              .orElseThrow(
                  () ->
                      new InvalidProblemException(
                          "--events FILE is missing, and the file has no events")),
          Optional.ofNullable(endTime)
              .or(file::endTime)
              .orElseThrow(
                  () ->
                      new InvalidProblemException(
                          "--end T is missing, and the file has no end time")));
    }
  }
}
