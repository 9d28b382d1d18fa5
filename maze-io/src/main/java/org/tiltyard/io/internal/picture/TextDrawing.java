package org.tiltyard.io.internal.picture;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.tiltyard.model.Cell;
import org.tiltyard.model.Direction;
import org.tiltyard.model.Maze;

/** A maze as text, with marks on its cells. */
public final class TextDrawing {
  /** A larger maze is shown in part, since no terminal could show it whole. */
  private static final int MAX_SHOWN = 120;

  private final Maze maze;
  private final char[] marks;

  public TextDrawing(Maze maze) {
    this.maze = maze;
    marks = new char[maze.cellCount()];
  }

  /** Puts a mark on a cell, in place of any earlier one. */
  public void mark(Cell cell, char mark) {
    marks[maze.indexOf(cell)] = mark;
  }

  /** Marks a straight roll with arrows, on each cell that the ball left. */
  public void markRoll(Cell from, Direction way, int steps) {
    char arrow =
        switch (way) {
          case UP -> '^';
          case DOWN -> 'v';
          case LEFT -> '<';
          case RIGHT -> '>';
        };
    for (int step = 0; step < steps; step++) {
      marks[maze.indexOf(from) + step * maze.stride(way)] = arrow;
    }
  }

  /**
   * Returns the lines. Of a very large maze they show the part around {@code focus}, and say so.
   */
  public List<String> lines(Cell focus) {
    Span rows = Span.around(focus.row(), maze.rows());
    Span cols = Span.around(focus.col(), maze.cols());
    List<String> lines =
        hasThinWalls(rows, cols) ? withThinWalls(rows, cols) : blocksOnly(rows, cols);
    if (Math.max(maze.rows(), maze.cols()) > MAX_SHOWN) {
      lines.add("(rows " + rows + " and columns " + cols + " of the " + maze + ")");
    }
    return lines;
  }

  /** Returns the lines of the whole maze, however large. */
  public List<String> wholeLines() {
    return maze.hasThinWalls()
        ? wholeWithThinWalls()
        : blocksOnly(new Span(0, maze.rows() - 1), new Span(0, maze.cols() - 1));
  }

  /** Returns the whole maze in the style with posts, whatever walls it has. */
  public List<String> wholeWithThinWalls() {
    return withThinWalls(new Span(0, maze.rows() - 1), new Span(0, maze.cols() - 1));
  }

  private boolean hasThinWalls(Span rows, Span cols) {
    return rows.stream()
        .boxed()
        .flatMap(row -> cols.stream().mapToObj(col -> new Cell(row, col)))
        .anyMatch(
            cell ->
                maze.hasThinWall(cell, Direction.RIGHT) || maze.hasThinWall(cell, Direction.DOWN));
  }

  private List<String> blocksOnly(Span rows, Span cols) {
    List<String> lines = new ArrayList<>();
    rows.stream().forEach(row -> lines.add(cols.join(col -> symbol(row, col, '.'))));
    return lines;
  }

  private List<String> withThinWalls(Span rows, Span cols) {
    List<String> lines = new ArrayList<>();
    lines.add(wallsAbove(rows.first(), cols));
    for (int row = rows.first(); row <= rows.last(); row++) {
      lines.add(cellsOf(row, cols));
      lines.add(wallsAbove(row + 1, cols));
    }
    return lines;
  }

  private String wallsAbove(int row, Span cols) {
    return cols.join(col -> maze.canStep(row, col, Direction.UP) ? "+   " : "+---") + "+";
  }

  private String cellsOf(int row, Span cols) {
    IntFunction<String> wallBefore = col -> maze.canStep(row, col, Direction.LEFT) ? " " : "|";
    return cols.join(col -> wallBefore.apply(col) + " " + symbol(row, col, ' ') + " ")
        + wallBefore.apply(cols.last() + 1);
  }

  private String symbol(int row, int col, char open) {
    char mark = marks[row * maze.cols() + col];
    return String.valueOf(mark != 0 ? mark : maze.isOpen(row, col) ? open : '#');
  }

  private record Span(int first, int last) {
    static Span around(int focus, int length) {
      int first = Math.max(0, Math.min(focus - MAX_SHOWN / 2, length - MAX_SHOWN));
      return new Span(first, Math.min(first + MAX_SHOWN, length) - 1);
    }

    IntStream stream() {
      return IntStream.rangeClosed(first, last);
    }

    String join(IntFunction<String> text) {
      return stream().mapToObj(text).collect(joining());
    }

    @Override
    public String toString() {
      return first + " to " + last;
    }
  }
}
