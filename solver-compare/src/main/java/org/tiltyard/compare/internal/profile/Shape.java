package org.tiltyard.compare.internal.profile;

import java.util.List;
import java.util.function.Function;
import java.util.function.IntUnaryOperator;
import org.tiltyard.bench.internal.workload.TiltWorkloads;
import org.tiltyard.compare.internal.cost.Sizes;
import org.tiltyard.model.Cell;
import org.tiltyard.model.Maze;
import org.tiltyard.model.RouteProblem;
import org.tiltyard.model.RouteRules;
import org.tiltyard.model.SeededRandom;
import org.tiltyard.model.TiltProblem;
import org.tiltyard.model.Timeline;
import org.tiltyard.runner.internal.problem.Question;
import org.tiltyard.runner.internal.route.RouteType;
import org.tiltyard.runner.internal.tilt.TiltType;

/**
 * A family of problems that differ in nothing but their sizes. The mazes are regular, since a
 * random one would add noise to every count.
 *
 * @param title words to follow "on"
 * @param reach how many times the usual limit its sweep of events may cost. A list that is copied
 *     for each event takes visible time only when it is long, so the shape with the cheapest events
 *     goes on.
 * @param question makes the problem of some sizes
 */
record Shape(String title, int reach, Function<Sizes, Question<?, ?>> question) {
  /** Each side is a multiple of this, which every pattern repeats within. */
  static final int TILT_PERIOD = 4;

  static final int ROUTE_PERIOD = 5;

  private interface Pattern {
    boolean isBlock(int row, int col, int side);
  }

  /**
   * The ball rolls the whole side on the first two, of which one has many blocks. In the last it
   * has blocks in its own row.
   */
  static List<Shape> forTilt(long seed) {
    Pattern pillars = (row, col, side) -> row % 4 == 1 && col % 4 == 1;
    Pattern rooms = (row, col, side) -> row % 4 == 3 || col % 4 == 3;
    return List.of(
        tilt("the open board", 1, (row, col, side) -> false, side -> 0, seed),
        tilt("a board with pillars", 1, pillars, side -> 0, seed),
        tilt("a board of small rooms", 3, rooms, side -> side / 8 * 4, seed));
  }

  private static Shape tilt(
      String title, int reach, Pattern pattern, IntUnaryOperator startOnDiagonal, long seed) {
    return new Shape(
        title,
        reach,
        sizes -> {
          int start = startOnDiagonal.applyAsInt((int) sizes.side());
          Timeline tilts =
              TiltWorkloads.evenTilts((int) sizes.events(), sizes.time(), new SeededRandom(seed));
          return TiltType.INSTANCE.question(
              new TiltProblem(maze(pattern, sizes), new Cell(start, start), tilts, sizes.time()));
        });
  }

  /**
   * A goal that is walled in makes every search go everywhere, and a corridor makes the route long.
   */
  static List<Shape> forRoute(RouteRules rules) {
    Pattern rocks =
        (row, col, side) ->
            row + col == 2 * side - 3 || ((2 * row + col) % 5 == 4 && row + col < 2 * side - 3);
    Pattern corridor =
        (row, col, side) -> row % 2 == 1 && row < side - 1 && col != (row % 4 == 1 ? side - 1 : 0);
    return List.of(
        route("the open board", (row, col, side) -> false, rules),
        route("rocks with the goal walled in", rocks, rules),
        route("a winding corridor", corridor, rules));
  }

  private static Shape route(String title, Pattern pattern, RouteRules rules) {
    return new Shape(
        title,
        1,
        sizes -> {
          int last = (int) sizes.side() - 1;
          return RouteType.INSTANCE.question(
              new RouteProblem(maze(pattern, sizes), new Cell(0, 0), new Cell(last, last))
                  .under(rules));
        });
  }

  private static Maze maze(Pattern pattern, Sizes sizes) {
    int side = (int) sizes.side();
    String[] rows = new String[side];
    for (int row = 0; row < side; row++) {
      StringBuilder cells = new StringBuilder();
      for (int col = 0; col < side; col++) {
        cells.append(pattern.isBlock(row, col, side) ? '#' : '.');
      }
      rows[row] = cells.toString();
    }
    return Maze.of(rows);
  }
}
