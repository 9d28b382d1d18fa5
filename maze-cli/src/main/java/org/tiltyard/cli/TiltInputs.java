package org.tiltyard.cli;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;
import org.tiltyard.io.EventTableReader;
import org.tiltyard.io.MazeReader;
import org.tiltyard.io.TextInput;
import org.tiltyard.io.TiltProblemReader;
import org.tiltyard.model.Cell;
import org.tiltyard.model.TiltProblem;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** The arguments that say which tilt problems to read. */
final class TiltInputs {
  @Parameters(
      arity = "1..*",
      paramLabel = "FILE",
      description =
          "Problems as JSON, JSON Lines or a pasted statement; or one maze of # and . with the next"
              + " three options. - is standard input.")
  private List<Path> files = new ArrayList<>();

  @Option(names = "--start", paramLabel = "R,C", description = "The ball's row and column, from 0.")
  private @Nullable Cell start;

  @Option(names = "--events", paramLabel = "FILE", description = "A table of times and states.")
  private @Nullable Path events;

  @Option(names = "--end", paramLabel = "T", description = "The end time, such as 12 or 1e9.")
  private @Nullable Long endTime;

  /** Hands on each problem as soon as it is read, with where it came from. */
  void forEach(Terminal terminal, BiConsumer<TiltProblem, String> action) {
    if (start != null || events != null || endTime != null) {
      action.accept(fromParts(terminal), files.get(0).toString());
      return;
    }
    for (Path file : files) {
      try (TextInput input = terminal.open(file)) {
        TiltProblemReader reader = new TiltProblemReader(input);
        for (Optional<TiltProblem> next = reader.next(); next.isPresent(); next = reader.next()) {
          action.accept(next.get(), reader.where());
        }
      }
    }
  }

  private TiltProblem fromParts(Terminal terminal) {
    if (start == null || events == null || endTime == null) {
      String missing = start == null ? "--start R,C" : events == null ? "--events FILE" : "--end T";
      throw CommandFailure.badInput(
          missing
              + " is missing; --start, --events and --end go together, with a file that holds a"
              + " maze alone");
    }
    if (files.size() > 1 || files.contains(events)) {
      throw CommandFailure.badInput(
          "--events goes with one maze file, which must be another file than the events");
    }
    try (TextInput maze = terminal.open(files.get(0));
        TextInput table = terminal.open(events)) {
      return new TiltProblem(MazeReader.read(maze), start, EventTableReader.read(table), endTime);
    }
  }
}
