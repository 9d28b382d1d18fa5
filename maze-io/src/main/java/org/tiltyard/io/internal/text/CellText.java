package org.tiltyard.io.internal.text;

import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.tiltyard.io.internal.print.Quoted;
import org.tiltyard.model.Cell;
import org.tiltyard.model.InvalidProblemException;

/** Reads a cell as people type it: {@code 1,2}, {@code [1, 2]}, {@code (1, 2)} or {@code 1 2}. */
public final class CellText {
  private static final Pattern CELL =
      Pattern.compile("[\\[(]?\\s*+(-?\\d{1,9})(?:\\s*+,\\s*+|\\s++)(-?\\d{1,9})\\s*+[])]?");

  private CellText() {}

  /**
   * Returns the cell.
   *
   * @throws InvalidProblemException if the text is anything else
   */
  public static Cell parse(String text) {
    Matcher cell = CELL.matcher(text.strip());
    if (!cell.matches()) {
      throw new InvalidProblemException(
          Quoted.of(text) + " is not a cell; write its row and column, as in 1,2");
    }
    return new Cell(Integer.parseInt(cell.group(1)), Integer.parseInt(cell.group(2)));
  }
}
