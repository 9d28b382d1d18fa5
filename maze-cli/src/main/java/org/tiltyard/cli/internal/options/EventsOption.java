package org.tiltyard.cli.internal.options;

import java.nio.file.Path;
import java.util.Optional;
import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;
import org.tiltyard.cli.internal.terminal.Terminal;
import org.tiltyard.io.EventTableReader;
import org.tiltyard.io.TextInput;
import org.tiltyard.io.internal.content.MazeFile;
import org.tiltyard.io.internal.content.Schedule;
import org.tiltyard.model.InvalidProblemException;
import org.tiltyard.model.Timeline;
import picocli.CommandLine.Option;

/**
 * The {@code --events}, {@code --period} and {@code --end} options, which override those parts of a
 * file.
 */
public final class EventsOption {
  @Option(names = "--events", paramLabel = "FILE", description = "A table of times and states.")
  private @Nullable Path table;

  @Option(names = "--period", paramLabel = "P", description = "Repeat the events every P seconds.")
  private @Nullable Long period;

  @Option(names = "--end", paramLabel = "T", description = "The end time, such as 12 or 1e9.")
  private @Nullable Long endTime;

  private @Nullable Timeline timeline;

  public boolean isGiven() {
    return table != null || period != null || endTime != null;
  }

  public Optional<Path> table() {
    return Optional.ofNullable(table);
  }

  public Schedule over(Terminal terminal, MazeFile file) {
    if (table != null && timeline == null) {
      try (TextInput input = terminal.open(table)) {
        timeline = EventTableReader.read(input);
      }
    }
    return new Schedule(
        Optional.ofNullable(timeline)
            .or(file::timeline)
            .orElseThrow(
                () ->
                    new InvalidProblemException(
                        "--events FILE is missing, and the file has no events")),
        period == null ? file.period() : OptionalLong.of(period),
        Optional.ofNullable(endTime)
            .or(file::endTime)
            .orElseThrow(
                () ->
                    new InvalidProblemException(
                        "--end T is missing, and the file has no end time")));
  }
}
