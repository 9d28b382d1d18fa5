package org.tiltyard.naive;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.StringJoiner;
import org.junit.jupiter.api.Test;
import org.tiltyard.api.RoutePlanner;
import org.tiltyard.api.Solvers;
import org.tiltyard.model.Cell;
import org.tiltyard.model.Maze;
import org.tiltyard.model.Route;
import org.tiltyard.model.RouteProblem;
import org.tiltyard.model.RouteRules;
import org.tiltyard.model.RouteRules.Arrive;
import org.tiltyard.model.RouteRules.Minimize;
import org.tiltyard.model.RouteRules.Moves;

/** Pins the example in each planner's Javadoc. If a line here changes, change that Javadoc too. */
class WorkedExamplesTest {
  private static final RouteProblem STEERED =
      new RouteProblem(
          Maze.of(".....", "..#..", "..#..", "....."),
          new Cell(0, 0),
          Set.of(new Cell(2, 3)),
          new RouteRules(Moves.STEER, Arrive.PASS, Minimize.CELLS));
  private static final RouteProblem ROLLED =
      new RouteProblem(
          Maze.of("#....", "...#.", "....."),
          new Cell(2, 0),
          Set.of(new Cell(0, 3)),
          new RouteRules(Moves.ROLL, Arrive.PASS, Minimize.CELLS));

  @Test
  void eachPlannerDoesWhatItsJavadocShows() {
    assertExample(
        "dfs",
        STEERED,
        "1 2 3 4 5 / . . # . 6 / . . # G 7 / . . . . .",
        "[right 4, down 2, left 1]");
    assertExample(
        "bfs", STEERED, "1 3 6 9 12 / 2 5 # 11 . / 4 8 # G . / 7 10 13 . .", "[right 3, down 2]");
    assertExample(
        "dijkstra", ROLLED, "# 7 6 G . / 2 . 3 # . / 1 . 5 . 4", "[up 1, right 2, up 1, right 1]");
    assertExample(
        "astar", STEERED, "1 6 7 8 . / 2 5 # 9 . / 3 4 # G . / . . . . .", "[right 3, down 2]");
    assertExample(
        "greedy",
        STEERED,
        "1 . . . . / 2 . # . . / 3 4 # G . / . 5 6 7 .",
        "[down 2, right 1, down 1, right 2, up 1]");
    assertExample(
        "bidirectional",
        STEERED,
        "1 4 9 . . / 3 8 # 7 . / 10 . # 2 6 / . . . 5 .",
        "[right 3, down 2]");
  }

  private static void assertExample(
      String planner, RouteProblem problem, String order, String route) {
    List<Cell> expanded = new ArrayList<>();
    Optional<Route> found =
        Solvers.load().get(RoutePlanner.class, planner).planObserved(problem, expanded::add);

    assertThat(draw(problem, expanded)).as(planner).isEqualTo(order);
    assertThat(found.map(Route::toString)).as(planner).hasValue(route);
  }

  private static String draw(RouteProblem problem, List<Cell> expanded) {
    StringJoiner rows = new StringJoiner(" / ");
    for (int row = 0; row < problem.maze().rows(); row++) {
      StringJoiner line = new StringJoiner(" ");
      for (int col = 0; col < problem.maze().cols(); col++) {
        Cell cell = new Cell(row, col);
        if (expanded.contains(cell)) {
          line.add(String.valueOf(expanded.indexOf(cell) + 1));
        } else if (problem.goals().contains(cell)) {
          line.add("G");
        } else {
          line.add(problem.maze().isOpen(cell) ? "." : "#");
        }
      }
      rows.add(line.toString());
    }
    return rows.toString();
  }
}
