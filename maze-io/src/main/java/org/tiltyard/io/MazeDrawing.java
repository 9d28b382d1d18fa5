package org.tiltyard.io;

import java.util.List;
import org.tiltyard.io.internal.picture.TextDrawing;
import org.tiltyard.model.Cell;
import org.tiltyard.model.Direction;
import org.tiltyard.model.Maze;

/** A maze as text, with marks on its cells. */
public final class MazeDrawing {
  private final TextDrawing drawing;

  public MazeDrawing(Maze maze) {
    drawing = new TextDrawing(maze);
  }

  /** Puts a mark on a cell, in place of any earlier one. */
  public void mark(Cell cell, char mark) {
    drawing.mark(cell, mark);
  }

  /** Marks a straight roll with arrows, on each cell that the ball left. */
  public void markRoll(Cell from, Direction way, int steps) {
    drawing.markRoll(from, way, steps);
  }

  /**
   * Returns the lines. Of a very large maze they show the part around {@code focus}, and say so.
   */
  public List<String> lines(Cell focus) {
    return drawing.lines(focus);
  }

  /** Returns the lines of the whole maze, however large. */
  public List<String> wholeLines() {
    return drawing.wholeLines();
  }
}
