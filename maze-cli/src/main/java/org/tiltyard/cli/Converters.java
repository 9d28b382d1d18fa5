package org.tiltyard.cli;

import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.tiltyard.api.ProblemKind;
import org.tiltyard.io.WholeNumbers;
import org.tiltyard.model.Cell;
import org.tiltyard.model.InvalidProblemException;
import picocli.CommandLine;
import picocli.CommandLine.TypeConversionException;

/** Reads option values by the same rules as values in files. */
final class Converters {
  private Converters() {}

  static void registerIn(CommandLine commandLine) {
    commandLine.registerConverter(ProblemKind.class, Converters::problem);
    commandLine.registerConverter(Cell.class, Converters::cell);
    commandLine.registerConverter(Long.class, Converters::wholeNumber);
    commandLine.registerConverter(long.class, Converters::wholeNumber);
  }

  private static ProblemKind<?> problem(String name) {
    return ProblemKind.named(name)
        .orElseThrow(
            () ->
                new TypeConversionException(
                    "\"" + name + "\" is not a problem; the known ones are " + ProblemKind.all()));
  }

  private static Cell cell(String text) {
    Matcher cell =
        Pattern.compile("[\\[(]? *(-?\\d{1,9}) *[, ] *(-?\\d{1,9}) *[])]?").matcher(text.strip());
    if (!cell.matches()) {
      throw new TypeConversionException(
          "\"" + text + "\" is not a cell; write its row and column, as in 1,2");
    }
    return new Cell(Integer.parseInt(cell.group(1)), Integer.parseInt(cell.group(2)));
  }

  private static long wholeNumber(String text) {
    try {
      return WholeNumbers.parse(text);
    } catch (InvalidProblemException e) {
      throw new TypeConversionException(e.getMessage());
    }
  }
}
