package org.tiltyard.cli.internal.options;

import java.util.Iterator;
import java.util.function.Function;
import org.tiltyard.api.ProblemKind;
import org.tiltyard.io.MazeFormat;
import org.tiltyard.io.internal.text.CellText;
import org.tiltyard.io.internal.text.WholeNumbers;
import org.tiltyard.model.Cell;
import org.tiltyard.model.InvalidProblemException;
import picocli.CommandLine;
import picocli.CommandLine.TypeConversionException;

/** Reads option values by the same rules as values in files. */
public final class Converters {
  private Converters() {}

  public static void registerIn(CommandLine commandLine) {
    commandLine.registerConverter(MazeFormat.class, new Reading<>(MazeFormat::named));
    commandLine.registerConverter(ProblemKind.class, new Reading<>(Converters::problem));
    commandLine.registerConverter(Cell.class, new Reading<>(CellText::parse));
    commandLine.registerConverter(Long.class, new Reading<>(WholeNumbers::parse));
    commandLine.registerConverter(long.class, new Reading<>(WholeNumbers::parse));
  }

  private static ProblemKind<?> problem(String name) {
    return ProblemKind.named(name)
        .orElseThrow(
            () ->
                new TypeConversionException(
                    "\"" + name + "\" is not a problem; the known ones are " + ProblemKind.all()));
  }

  /**
   * This is a class, because Java cannot archive a lambda of picocli's interface, and making one at
   * run time slows the start.
   */
  private record Reading<T>(Function<String, T> reader) implements CommandLine.ITypeConverter<T> {
    @Override
    public T convert(String text) {
      try {
        return reader.apply(text);
      } catch (InvalidProblemException e) {
        throw new TypeConversionException(e.getMessage());
      }
    }
  }

  /** The problems' names, for the help and for completion. */
  public static final class ProblemNames implements Iterable<String> {
    @Override
    public Iterator<String> iterator() {
      return ProblemKind.all().stream().map(ProblemKind::name).iterator();
    }
  }
}
