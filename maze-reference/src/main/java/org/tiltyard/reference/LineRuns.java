package org.tiltyard.reference;

import java.util.HashMap;
import java.util.Map;
import org.tiltyard.model.Cell;
import org.tiltyard.model.Direction;
import org.tiltyard.model.Maze;

/** How far the ball can roll, worked out for a whole row or column when first it rolls there. */
final class LineRuns {
  private record Line(Direction way, int number) {}

  private final Maze maze;
  private final Map<Line, short[]> known = new HashMap<>();

  LineRuns(Maze maze) {
    this.maze = maze;
  }

  int run(Cell from, Direction way) {
    boolean inRow = way.rowStep() == 0;
    Line line = new Line(way, inRow ? from.row() : from.col());
    return known.computeIfAbsent(line, this::measure)[inRow ? from.col() : from.row()];
  }

  private short[] measure(Line line) {
    Direction way = line.way();
    boolean inRow = way.rowStep() == 0;
    int step = way.rowStep() + way.colStep();
    short[] runs = new short[inRow ? maze.cols() : maze.rows()];
    for (int at = step < 0 ? 0 : runs.length - 1; at >= 0 && at < runs.length; at -= step) {
      if (inRow ? maze.canStep(line.number(), at, way) : maze.canStep(at, line.number(), way)) {
        runs[at] = (short) (runs[at + step] + 1);
      }
    }
    return runs;
  }
}
