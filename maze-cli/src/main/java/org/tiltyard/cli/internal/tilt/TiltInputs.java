package org.tiltyard.cli.internal.tilt;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.BiConsumer;
import org.tiltyard.cli.internal.options.EventsOption;
import org.tiltyard.cli.internal.options.MazeFileOptions;
import org.tiltyard.cli.internal.options.StartOption;
import org.tiltyard.cli.internal.terminal.CommandFailure;
import org.tiltyard.cli.internal.terminal.Terminal;
import org.tiltyard.io.ReadOptions;
import org.tiltyard.io.TextInput;
import org.tiltyard.io.TiltProblemReader;
import org.tiltyard.model.TiltProblem;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

/** The arguments that say which tilt problems to read. */
final class TiltInputs {
  @Parameters(
      arity = "1..*",
      paramLabel = "FILE",
      description =
          "Problems as JSON, JSON Lines or a pasted statement; or a maze in any format, with the"
              + " next three options. - is standard input.")
  private List<Path> files = new ArrayList<>();

  @Mixin private StartOption start = new StartOption();
  @Mixin private EventsOption events = new EventsOption();
  @Mixin private MazeFileOptions format = new MazeFileOptions();

  void add(Path file) {
    files.add(file);
  }

  /** Hands on each problem as soon as it is read, with where it came from. */
  void forEach(Terminal terminal, BiConsumer<TiltProblem, String> action) {
    if (events.table().filter(files::contains).isPresent()) {
      throw CommandFailure.badInput(
          "--events goes with one maze file, which must be another file than the events");
    }
    for (Path file : files) {
      if (start.isGiven() || events.isGiven() || format.isGiven()) {
        format.forEach(
            terminal,
            file,
            ReadOptions::forTilt,
            (read, where) ->
                action.accept(events.complete(terminal, read, start.required(read)), where));
      } else {
        readWhole(terminal, file, action);
      }
    }
  }

  private static void readWhole(
      Terminal terminal, Path file, BiConsumer<TiltProblem, String> action) {
    try (TextInput input = terminal.open(file)) {
      TiltProblemReader reader = new TiltProblemReader(input);
      for (Optional<TiltProblem> next = reader.next(); next.isPresent(); next = reader.next()) {
        action.accept(next.get(), reader.where());
      }
    }
  }
}
