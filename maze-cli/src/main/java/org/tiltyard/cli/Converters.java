package org.tiltyard.cli;

import java.util.Iterator;
import java.util.function.Function;
import org.tiltyard.api.ProblemKind;
import org.tiltyard.io.CellText;
import org.tiltyard.io.MazeFormat;
import org.tiltyard.io.WholeNumbers;
import org.tiltyard.model.Cell;
import org.tiltyard.model.InvalidProblemException;
import picocli.CommandLine;
import picocli.CommandLine.TypeConversionException;

/** Reads option values by the same rules as values in files. */
final class Converters {
  private Converters() {}

  static void registerIn(CommandLine commandLine) {
    commandLine.registerConverter(MazeFormat.class, text -> converted(MazeFormat::named, text));
    commandLine.registerConverter(ProblemKind.class, Converters::problem);
    commandLine.registerConverter(Cell.class, text -> converted(CellText::parse, text));
    commandLine.registerConverter(Long.class, text -> converted(WholeNumbers::parse, text));
    commandLine.registerConverter(long.class, text -> converted(WholeNumbers::parse, text));
  }

  private static ProblemKind<?> problem(String name) {
    return ProblemKind.named(name)
        .orElseThrow(
            () ->
                new TypeConversionException(
                    "\"" + name + "\" is not a problem; the known ones are " + ProblemKind.all()));
  }

  private static <T> T converted(Function<String, T> reader, String text) {
    try {
      return reader.apply(text);
    } catch (InvalidProblemException e) {
      throw new TypeConversionException(e.getMessage());
    }
  }

  /** The problems' names, for the help and for completion. */
  static final class ProblemNames implements Iterable<String> {
    @Override
    public Iterator<String> iterator() {
      return ProblemKind.all().stream().map(ProblemKind::name).iterator();
    }
  }
}
