package org.tiltyard.bench.internal.workload;

import java.nio.file.Path;
import java.util.Optional;
import java.util.function.Function;
import org.tiltyard.io.TextInput;
import org.tiltyard.model.InvalidProblemException;

/** The workload {@code file:PATH}, which stands for the problems in that file. */
public final class WorkloadFile {
  private static final String PREFIX = "file:";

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
  public static <T> Optional<T> read(String workload, Function<TextInput, T> reader) {
    return pathIn(workload).map(file -> read(file, reader));
  }

  private static <T> T read(Path file, Function<TextInput, T> reader) {
    try (TextInput input = open(file)) {
      return reader.apply(input);
    } catch (InvalidProblemException e) {
      throw new InvalidProblemException(file + ": " + e.getMessage());
    }
  }

  /** Opens a file whose reader's notes go to standard error. */
  public static TextInput open(Path file) {
    return TextInput.open(file)
        .reportingTo(note -> System.err.println("tiltyard: " + forABenchmark(note)));
  }

  /** A reader advises options of solve and plan, which no benchmark has. */
  private static String forABenchmark(String note) {
    return note.replace(" add --", " rewrite the file with tiltyard convert --")
        .replace(" with --start and --goal", " as marks in the maze");
  }
}
