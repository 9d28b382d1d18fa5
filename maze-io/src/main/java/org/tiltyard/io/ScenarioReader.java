package org.tiltyard.io;

import com.google.common.primitives.Ints;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import org.tiltyard.io.internal.table.TableRows;
import org.tiltyard.io.internal.text.Source;
import org.tiltyard.io.internal.text.WholeNumbers;
import org.tiltyard.model.Cell;
import org.tiltyard.model.InvalidProblemException;
import org.tiltyard.model.Maze;

/** Reads a Moving AI {@code .scen} file. */
public final class ScenarioReader {
  private static final int MAX_SCENARIOS = 1_000_000;

  /** Width, height, the start's x and y, the goal's, and the length. */
  private static final int NUMBERS = 7;

  private static final String FIELDS =
      "bucket, map, width, height, start x and y, goal x and y, and length";

  private ScenarioReader() {}

  /**
   * Reads the scenarios of that maze. A scenario whose start or goal is not an open cell keeps its
   * place in the list, and gets a warning. The caller closes the input.
   */
  public static List<Scenario> read(TextInput input, Maze maze) {
    Source source = input.source;
    TableRows rows = new TableRows(source, Pattern.compile("(?:\\d++\\D++){5}"), ' ');
    List<Scenario> scenarios = new ArrayList<>();
    for (Optional<TableRows.Row> row = rows.next(); row.isPresent(); row = rows.next()) {
      int line = row.get().line();
      List<String> cells = row.get().cells().stream().filter(cell -> !cell.isEmpty()).toList();
      if (scenarios.isEmpty()
          && !WholeNumbers.isNumber(cells.get(0))
          && cells.stream().filter(WholeNumbers::isNumber).count() < 3) {
        if (!cells.get(0).matches("(?i)version.*")) {
          source.notes().doubtful(line, "passed over as a title");
        }
        continue;
      }
      try {
        if (scenarios.size() == MAX_SCENARIOS) {
          throw new InvalidProblemException("the file is past the limit of a million scenarios");
        }
        scenarios.add(parse(cells, maze, fault -> source.notes().warn(line, fault)));
      } catch (InvalidProblemException e) {
        throw source.error(line, e.getMessage());
      }
    }
    if (scenarios.isEmpty()) {
      throw source.error("found no scenario; each is a line of " + FIELDS);
    }
    source.notes().flush();
    return scenarios;
  }

  private static Scenario parse(List<String> cells, Maze maze, Consumer<String> warnings) {
    String length = cells.get(cells.size() - 1).replace(',', '.');
    if (cells.size() < NUMBERS + 2
        || !length.matches("\\d{1,18}(\\.\\d{0,30})?([eE][+-]?\\d\\d?)?")) {
      throw new InvalidProblemException("this is not a scenario; it needs " + FIELDS);
    }
    // The numbers are counted from the end, since a map's name may have spaces in it.
    int[] at =
        cells.subList(cells.size() - NUMBERS, cells.size() - 1).stream()
            .mapToInt(cell -> Ints.saturatedCast(WholeNumbers.parse(cell)))
            .toArray();
    if (at[0] != maze.cols() || at[1] != maze.rows()) {
      throw new InvalidProblemException(
          "the scenario is for a map "
              + at[0]
              + " wide and "
              + at[1]
              + " high, not for this "
              + maze);
    }
    Cell start = new Cell(at[3], at[2]);
    Cell goal = new Cell(at[5], at[4]);
    try {
      maze.checkOpen("start", start);
      maze.checkOpen("goal", goal);
    } catch (InvalidProblemException e) {
      // Published sets have a few such lines, which must not cost the others.
      warnings.accept(
          e.getMessage() + "; the scenario from " + start + " to " + goal + " has no route");
    }
    return new Scenario(start, goal, new BigDecimal(length));
  }
}
