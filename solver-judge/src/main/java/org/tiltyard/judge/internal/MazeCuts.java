package org.tiltyard.judge.internal;

import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.tiltyard.model.Cell;
import org.tiltyard.model.Direction;
import org.tiltyard.model.Maze;
import org.tiltyard.model.MazeBuilder;

/**
 * The ways to make any problem's maze smaller: fewer rows, columns and walls.
 *
 * @param markedCells those that must stay, such as the start
 */
public record MazeCuts<P>(
    Function<P, Maze> mazeOf, Function<P, Stream<Cell>> markedCells, Placing<P> placing) {
  /** Puts a problem on another maze, in which each of its marked cells has moved as given. */
  public interface Placing<P> {
    P place(P problem, Maze maze, UnaryOperator<Cell> moved);
  }

  /** Some rows, columns or cells that follow one another. */
  private record Span(int first, int size) {
    static final Span NONE = new Span(0, 0);

    boolean has(int number) {
      return number >= first && number < first + size;
    }

    int closedUp(int number) {
      return number < first ? number : number - size;
    }
  }

  public void cutLines(Shrinker<P> shrinker) {
    shrinker.cutPieces(
        problem -> mazeOf.apply(problem).rows(),
        (problem, first, size) -> without(problem, new Span(first, size), Span.NONE, Span.NONE));
    shrinker.cutPieces(
        problem -> mazeOf.apply(problem).cols(),
        (problem, first, size) -> without(problem, Span.NONE, new Span(first, size), Span.NONE));
  }

  public void cutWalls(Shrinker<P> shrinker) {
    shrinker.cutPieces(
        problem -> mazeOf.apply(problem).cellCount(),
        (problem, first, size) -> without(problem, Span.NONE, Span.NONE, new Span(first, size)));
  }

  /** A cleared cell loses its block, and its thin walls above and to the left. */
  private Optional<P> without(P problem, Span rows, Span cols, Span cleared) {
    if (markedCells.apply(problem).anyMatch(cell -> rows.has(cell.row()) || cols.has(cell.col()))) {
      return Optional.empty();
    }
    Maze old = mazeOf.apply(problem);
    int[] keptCols = IntStream.range(0, old.cols()).filter(col -> !cols.has(col)).toArray();
    MazeBuilder maze = Maze.builder();
    for (int row : IntStream.range(0, old.rows()).filter(each -> !rows.has(each)).toArray()) {
      StringBuilder cells = new StringBuilder();
      for (int col : keptCols) {
        cells.append(old.isOpen(row, col) || cleared.has(row * old.cols() + col) ? '.' : '#');
      }
      maze.addRow(cells.toString());
      for (int col : keptCols) {
        for (Direction side : List.of(Direction.UP, Direction.LEFT)) {
          if (!cleared.has(row * old.cols() + col) && old.hasThinWall(new Cell(row, col), side)) {
            maze.addWall(rows.closedUp(row), cols.closedUp(col), side);
          }
        }
      }
    }
    return Optional.of(
        placing.place(
            problem,
            maze.build(),
            cell -> new Cell(rows.closedUp(cell.row()), cols.closedUp(cell.col()))));
  }
}
