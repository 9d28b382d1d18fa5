package org.tiltyard.app.internal.route;

import static java.util.stream.Collectors.joining;

import com.google.common.collect.Lists;
import com.google.common.math.IntMath;
import com.google.common.primitives.Ints;
import java.math.RoundingMode;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import org.tiltyard.io.internal.print.Figures;
import org.tiltyard.model.Cell;
import org.tiltyard.model.Direction;
import org.tiltyard.model.Maze;
import org.tiltyard.model.Route;
import org.tiltyard.model.RouteProblem;

/**
 * One planner's search, with the order in which it came to each part of the maze. A large maze is
 * kept in squares of several cells, so that a picture of it stays small.
 */
public final class Exploration {
  private final String planner;
  private final RouteProblem problem;
  private final int scale;
  private final int cols;

  /** For each square, which expansion was the first in it, counted from 1; or 0. */
  private final int[] order;

  private int expanded;
  private Optional<Route> route = Optional.empty();

  /** Takes the most squares along a side. */
  public Exploration(String planner, RouteProblem problem, int maxSide) {
    this.planner = planner;
    this.problem = problem;
    scale = squaresFor(Math.max(problem.maze().rows(), problem.maze().cols()), maxSide);
    cols = squaresFor(problem.maze().cols(), scale);
    order = new int[squaresFor(problem.maze().rows(), scale) * cols];
  }

  private static int squaresFor(int length, int each) {
    return IntMath.divide(length, each, RoundingMode.CEILING);
  }

  /** Notes one more expansion. A cell outside the maze counts, and is not drawn. */
  public void add(Cell cell) {
    expanded++;
    if (problem.maze().contains(cell)
        && order[cell.row() / scale * cols + cell.col() / scale] == 0) {
      order[cell.row() / scale * cols + cell.col() / scale] = expanded;
    }
  }

  public void finish(Optional<Route> found) {
    route = found;
  }

  public String planner() {
    return planner;
  }

  public RouteProblem problem() {
    return problem;
  }

  public Optional<Route> route() {
    return route;
  }

  /** Returns none if the planner does not report what it expands. */
  public OptionalInt expanded() {
    return expanded > 0 || problem.goals().contains(problem.start())
        ? OptionalInt.of(expanded)
        : OptionalInt.empty();
  }

  /** Returns how many cells a square has along a side. */
  public int scale() {
    return scale;
  }

  public Cell squareOf(Cell cell) {
    return new Cell(cell.row() / scale, cell.col() / scale);
  }

  /** Returns {@link #orderAt} for every square, row by row. */
  public List<Integer> order() {
    return Collections.unmodifiableList(Ints.asList(order));
  }

  /** Returns which expansion was the first in a square, counted from 1; or 0 if there was none. */
  public int orderAt(int row, int col) {
    return order[row * cols + col];
  }

  /**
   * Returns in which of that many equal parts of the search it came to a square, counted from 1; or
   * 0.
   */
  public int stageAt(int row, int col, int stages) {
    return orderAt(row, col) == 0 ? 0 : (int) ((orderAt(row, col) - 1L) * stages / expanded) + 1;
  }

  /** Returns the maze in squares. One is a block if most of its cells are. */
  public Maze squares() {
    Maze maze = problem.maze();
    if (scale == 1) {
      return maze;
    }
    int[] balance = new int[order.length];
    for (int row = 0; row < maze.rows(); row++) {
      for (int col = 0; col < maze.cols(); col++) {
        balance[row / scale * cols + col / scale] += maze.isOpen(row, col) ? 1 : -1;
      }
    }
    return Maze.of(
        Lists.transform(
            Lists.partition(Ints.asList(balance), cols),
            row -> row.stream().map(open -> open < 0 ? "#" : ".").collect(joining())));
  }

  /** Returns the squares of the start and of each tilt's end, with none twice running. */
  public List<Cell> corners() {
    List<Cell> corners = Lists.newArrayList(squareOf(problem.start()));
    Cell ball = problem.start();
    for (int tilt = 0; route.isPresent() && tilt < route.get().tilts(); tilt++) {
      Direction way = route.get().way(tilt);
      ball =
          new Cell(
              ball.row() + way.rowStep() * route.get().length(tilt),
              ball.col() + way.colStep() * route.get().length(tilt));
      if (!squareOf(ball).equals(corners.get(corners.size() - 1))) {
        corners.add(squareOf(ball));
      }
    }
    return corners;
  }

  public String expandedInWords() {
    return expanded().isPresent() ? Figures.exact(expanded) + " expanded" : "reports no expansions";
  }

  public String routeInWords() {
    return route.map(PlanText::summary).orElse("no route");
  }
}
