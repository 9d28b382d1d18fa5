package org.tiltyard.io;

import com.google.common.base.Ascii;
import com.google.common.base.CharMatcher;
import com.google.errorprone.annotations.CanIgnoreReturnValue;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.tiltyard.model.Cell;
import org.tiltyard.model.InvalidProblemException;
import org.tiltyard.model.Limits;
import org.tiltyard.model.Maze;
import org.tiltyard.model.MazeBuilder;

/** A maze being read from text, with the letters that stand on its open cells. */
final class MarkedMaze {
  /** The start or the pony; Domokun; and a goal, a finish or an exit. */
  static final CharMatcher MARK = CharMatcher.anyOf("SPDGFEspdgfe");

  private final MazeBuilder builder = Maze.builder();
  private final List<Cell> goals = new ArrayList<>();
  private @Nullable Cell start;
  private @Nullable Cell domokun;
  private int rows;

  /** Adds a row of {@code .}, {@code #} and marks. Returns its number. */
  @CanIgnoreReturnValue
  int addRow(String row) {
    char[] cells = row.toCharArray();
    for (int col = 0; col < cells.length; col++) {
      if (cells[col] != '.' && cells[col] != '#' && MARK.matches(cells[col])) {
        note(Ascii.toUpperCase(cells[col]), new Cell(rows, col));
        cells[col] = '.';
      }
    }
    builder.addRow(new String(cells));
    return rows++;
  }

  private void note(char mark, Cell cell) {
    switch (mark) {
      case 'S', 'P' -> start = only(mark, cell, start);
      case 'D' -> domokun = only(mark, cell, domokun);
      default -> addGoal(goals, cell);
    }
  }

  static void addGoal(List<Cell> goals, Cell goal) {
    goals.add(goal);
    Limits.checkGoals(goals.size());
  }

  private static Cell only(char mark, Cell cell, @Nullable Cell earlier) {
    if (earlier != null) {
      throw new InvalidProblemException(
          "there is a second " + mark + ", after the one at " + earlier + "; keep one");
    }
    return cell;
  }

  MazeBuilder builder() {
    return builder;
  }

  boolean hasStart() {
    return start != null;
  }

  boolean hasMarks() {
    return start != null || domokun != null || !goals.isEmpty();
  }

  MazeFile toFile() {
    return marking(builder.build());
  }

  /** Returns these marks on that maze, which is this one with more walls. */
  MazeFile marking(Maze maze) {
    MazeFile file = new MazeFile(maze);
    file.start = start;
    file.domokun = domokun;
    file.goals = List.copyOf(goals);
    return file;
  }
}
