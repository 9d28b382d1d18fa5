package org.tiltyard.io;

import java.math.BigDecimal;
import java.util.List;
import org.tiltyard.io.internal.table.ScenarioTable;
import org.tiltyard.model.Cell;
import org.tiltyard.model.Maze;

/**
 * A line of a Moving AI {@code .scen} file.
 *
 * @param published the length of the shortest way if diagonal steps were allowed
 */
public record Scenario(Cell start, Cell goal, BigDecimal published) {
  /**
   * Reads the scenarios of that maze. One whose start or goal is no open cell keeps its place in
   * the list, and gets a warning. The caller closes the input.
   */
  public static List<Scenario> readAll(TextInput input, Maze maze) {
    return ScenarioTable.read(input.source, maze, Scenario::new);
  }
}
