package org.tiltyard.io;

import com.google.common.primitives.Ints;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import org.tiltyard.model.Cell;
import org.tiltyard.model.InvalidProblemException;
import org.tiltyard.model.Maze;
import org.tiltyard.model.RouteProblem;

/**
 * A line of a Moving AI {@code .scen} file.
 *
 * @param published the length of the shortest way if diagonal steps were allowed
 */
public record Scenario(Cell start, Cell goal, BigDecimal published) {
  private static final int MAX_SCENARIOS = 1_000_000;

  /** Width, height, the start's x and y, the goal's, and the length. */
  private static final int NUMBERS = 7;

  /** Reads the scenarios of that maze. The caller closes the input. */
  public static List<Scenario> readAll(TextInput input, Maze maze) {
    TableRows rows =
        new TableRows(input, Pattern.compile("(?:\\d++\\D++){5}"), ' ', TableRows.USUAL_MAX_LINE);
    List<Scenario> scenarios = new ArrayList<>();
    for (Optional<TableRows.Row> row = rows.next(); row.isPresent(); row = rows.next()) {
      List<String> cells = row.get().cells().stream().filter(cell -> !cell.isEmpty()).toList();
      // The version, a title or a header.
      if (scenarios.isEmpty()
          && !WholeNumbers.isNumber(cells.get(0))
          && cells.stream().filter(WholeNumbers::isNumber).count() < 3) {
        continue;
      }
      try {
        if (scenarios.size() == MAX_SCENARIOS) {
          throw new InvalidProblemException("the file is past the limit of a million scenarios");
        }
        scenarios.add(parse(cells, maze));
      } catch (InvalidProblemException e) {
        throw input.error(row.get().line(), e.getMessage());
      }
    }
    if (scenarios.isEmpty()) {
      throw new InputException(
          input.name(),
          "found no scenario; each is a line of bucket, map, width, height, start x and y, goal x"
              + " and y, and length");
    }
    return scenarios;
  }

  private static Scenario parse(List<String> cells, Maze maze) {
    String length = cells.get(cells.size() - 1).replace(',', '.');
    if (cells.size() < NUMBERS + 2
        || !length.matches("\\d{1,18}(\\.\\d{0,30})?([eE][+-]?\\d\\d?)?")) {
      throw new InvalidProblemException(
          "this is not a scenario; it needs bucket, map, width, height, start x and y, goal x and"
              + " y, and length");
    }
    // They are counted from the end, since a map's name may have spaces in it.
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
    RouteProblem checked = new RouteProblem(maze, new Cell(at[3], at[2]), new Cell(at[5], at[4]));
    return new Scenario(checked.start(), checked.goals().iterator().next(), new BigDecimal(length));
  }
}
