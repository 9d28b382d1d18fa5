package org.tiltyard.cli.internal.solve;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiConsumer;
import org.tiltyard.app.internal.balls.BallsQuery;
import org.tiltyard.app.internal.tilt.TiltQuery;
import org.tiltyard.cli.internal.options.EventsOption;
import org.tiltyard.cli.internal.options.MazeFileOptions;
import org.tiltyard.cli.internal.options.StartOption;
import org.tiltyard.cli.internal.terminal.CommandFailure;
import org.tiltyard.cli.internal.terminal.Terminal;
import org.tiltyard.io.ReadOptions;
import org.tiltyard.io.TextInput;
import org.tiltyard.io.TiltProblemReader;
import org.tiltyard.io.internal.content.MazeFile;
import org.tiltyard.io.internal.content.Schedule;
import org.tiltyard.model.Cell;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

/** The arguments that say which problems to read. */
final class TiltInputs {
  @Parameters(
      arity = "1..*",
      paramLabel = "FILE",
      description =
          "Problems as JSON, JSON Lines or a pasted statement; or a maze in any format, with the"
              + " next four options. - is standard input.")
  private List<Path> files = new ArrayList<>();

  @Mixin private StartOption start = new StartOption();
  @Mixin private EventsOption events = new EventsOption();
  @Mixin private MazeFileOptions format = new MazeFileOptions();

  void add(Path file) {
    files.add(file);
  }

  /**
   * Hands on each problem of one ball or of many as soon as it is read, with where it came from.
   */
  void forEach(
      Terminal terminal,
      BiConsumer<TiltQuery, String> oneBall,
      BiConsumer<BallsQuery, String> manyBalls) {
    if (events.table().filter(files::contains).isPresent()) {
      throw CommandFailure.badInput(
          "--events goes with one maze file, which must be another file than the events");
    }
    BiConsumer<MazeFile, String> action =
        (read, where) -> {
          if (read.hasManyPieces()) {
            start.refuseBesideBalls();
            manyBalls.accept(new BallsQuery(read.toBalls(events.over(terminal, read))), where);
          } else {
            read.requireOneBall("a tilt problem");
            Cell ball = start.required(read);
            Schedule schedule = events.over(terminal, read);
            oneBall.accept(new TiltQuery(schedule.of(read.maze(), ball), schedule.period()), where);
          }
        };
    for (Path file : files) {
      if (start.isGiven() || events.isGiven() || format.isGiven()) {
        format.forEach(terminal, file, ReadOptions::forTilt, action);
      } else {
        try (TextInput input = terminal.open(file)) {
          TiltProblemReader reader = new TiltProblemReader(input);
          MazeFileOptions.forEach(reader::nextFile, reader::where, action);
        }
      }
    }
  }
}
