package org.tiltyard.judge.internal.route;

import static java.util.stream.Collectors.joining;

import com.google.common.base.Stopwatch;
import com.google.common.collect.ImmutableSet;
import com.google.common.collect.Sets;
import com.google.common.collect.Streams;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.tiltyard.model.Cell;
import org.tiltyard.model.Direction;
import org.tiltyard.model.Maze;
import org.tiltyard.model.MazeBuilder;
import org.tiltyard.model.RouteProblem;

/** Makes a failing route problem smaller, one cut at a time, while it keeps failing. */
final class RouteShrinker {
  /** A larger maze has too many cuts to try. */
  private static final int MAX_CELLS = 10_000;

  private RouteShrinker() {}

  static RouteProblem shrink(RouteProblem failing, Predicate<RouteProblem> fails, Duration budget) {
    Stopwatch watch = Stopwatch.createStarted();
    RouteProblem best = failing;
    for (RouteProblem before = null;
        !best.equals(before) && best.maze().cellCount() <= MAX_CELLS; ) {
      before = best;
      best =
          cuts(best)
              .takeWhile(smaller -> watch.elapsed().compareTo(budget) < 0)
              .filter(fails)
              .findFirst()
              .orElse(best);
    }
    return best;
  }

  private static Stream<RouteProblem> cuts(RouteProblem problem) {
    Maze maze = problem.maze();
    Stream<RouteProblem> fewerGoals =
        problem.goals().stream()
            .filter(goal -> problem.goals().size() > 1)
            .map(
                goal ->
                    new RouteProblem(
                        maze,
                        problem.start(),
                        Sets.difference(problem.goals(), Set.of(goal)),
                        problem.rules()));
    return Streams.concat(
        fewerGoals,
        IntStream.range(0, maze.rows())
            .mapToObj(row -> without(problem, row, maze.cols()))
            .flatMap(Optional::stream),
        IntStream.range(0, maze.cols())
            .mapToObj(col -> without(problem, maze.rows(), col))
            .flatMap(Optional::stream),
        IntStream.range(0, maze.cellCount())
            .mapToObj(maze::cellAt)
            .map(cell -> cleared(problem, cell))
            .filter(smaller -> !smaller.equals(problem)));
  }

  /** Takes out a row or a column. The other number lies past the maze. */
  private static Optional<RouteProblem> without(RouteProblem problem, int row, int col) {
    if (Stream.concat(Stream.of(problem.start()), problem.goals().stream())
        .anyMatch(cell -> cell.row() == row || cell.col() == col)) {
      return Optional.empty();
    }
    UnaryOperator<Cell> moved =
        cell ->
            new Cell(
                cell.row() - (cell.row() > row ? 1 : 0), cell.col() - (cell.col() > col ? 1 : 0));
    Maze maze = rebuilt(problem.maze(), row, col, cell -> true);
    return Optional.of(
        new RouteProblem(
            maze,
            moved.apply(problem.start()),
            problem.goals().stream().map(moved).collect(ImmutableSet.toImmutableSet()),
            problem.rules()));
  }

  /** Takes away a cell's block, or its thin walls above and to the left. */
  private static RouteProblem cleared(RouteProblem problem, Cell cleared) {
    Maze maze =
        rebuilt(
            problem.maze(),
            problem.maze().rows(),
            problem.maze().cols(),
            cell -> !cell.equals(cleared));
    return new RouteProblem(maze, problem.start(), problem.goals(), problem.rules());
  }

  private static Maze rebuilt(
      Maze old, int droppedRow, int droppedCol, Predicate<Cell> keepsWalls) {
    MazeBuilder maze = Maze.builder();
    int[] rows = IntStream.range(0, old.rows()).filter(row -> row != droppedRow).toArray();
    for (int row = 0; row < rows.length; row++) {
      int oldRow = rows[row];
      List<Cell> cells =
          IntStream.range(0, old.cols())
              .filter(col -> col != droppedCol)
              .mapToObj(col -> new Cell(oldRow, col))
              .toList();
      maze.addRow(
          cells.stream()
              .map(cell -> !old.isOpen(cell) && keepsWalls.test(cell) ? "#" : ".")
              .collect(joining()));
      for (int col = 0; col < cells.size(); col++) {
        for (Direction side : List.of(Direction.UP, Direction.LEFT)) {
          if (old.hasThinWall(cells.get(col), side) && keepsWalls.test(cells.get(col))) {
            maze.addWall(row, col, side);
          }
        }
      }
    }
    return maze.build();
  }
}
