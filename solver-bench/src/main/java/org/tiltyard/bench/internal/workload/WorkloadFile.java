package org.tiltyard.bench.internal.workload;

import java.nio.file.Path;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import org.tiltyard.io.TextInput;
import org.tiltyard.model.InvalidProblemException;

/** The workload {@code file:PATH}, which stands for the problems in that file. */
public final class WorkloadFile {
  private static final String PREFIX = "file:";

  /**
   * {@code tiltyard bench} sets this in its forks, since it has given the readers' notes itself.
   */
  public static final String QUIET_PROPERTY = "tiltyard.bench.quiet";

  private WorkloadFile() {}

  public static String nameOf(Path file) {
    return PREFIX + ParameterText.escape(file.toString());
  }

  public static Optional<Path> pathIn(String workload) {
    return workload.startsWith(PREFIX)
        ? Optional.of(Path.of(ParameterText.unescape(workload.substring(PREFIX.length()))))
        : Optional.empty();
  }

  /** Reads the file that a workload stands for, if it stands for one. */
  static <T> Optional<T> read(String workload, Function<TextInput, T> reader) {
    return pathIn(workload).map(file -> read(file, reader));
  }

  private static <T> T read(Path file, Function<TextInput, T> reader) {
    Consumer<String> notes =
        Boolean.getBoolean(QUIET_PROPERTY)
            ? note -> {}
            : note -> System.err.println("tiltyard: " + note);
    try (TextInput input = open(file, notes)) {
      return reader.apply(input);
    } catch (InvalidProblemException e) {
      throw new InvalidProblemException(file + ": " + e.getMessage());
    }
  }

  public static TextInput open(Path file, Consumer<String> notes) {
    return TextInput.open(file).reportingTo(note -> notes.accept(forABenchmark(note)));
  }

  /** A reader advises options of solve and plan, which no benchmark has. */
  private static String forABenchmark(String note) {
    return note.replace(" add --", " rewrite the file with tiltyard convert --")
        .replace(" with --start and --goal", " as marks in the maze");
  }
}
