package org.tiltyard.naive;

import static java.util.stream.Collectors.toSet;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.base.Ascii;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Nested;
import org.junit.jupiter.api.Test;
import org.tiltyard.api.RoutePlanner;
import org.tiltyard.api.Solvers;
import org.tiltyard.contract.RoutePlannerContract;
import org.tiltyard.model.Cell;
import org.tiltyard.model.Maze;
import org.tiltyard.model.RouteProblem;
import org.tiltyard.model.RouteRules;
import org.tiltyard.model.SeededRandom;
import org.tiltyard.model.random.Mazes;

class TextbookPlannersTest {
  private abstract static class Named extends RoutePlannerContract {
    @Override
    protected RoutePlanner planner() {
      return Solvers.load().get(RoutePlanner.class, Ascii.toLowerCase(getClass().getSimpleName()));
    }
  }

  @Nested
  class Dfs extends Named {}

  @Nested
  class Bfs extends Named {}

  @Nested
  class Dijkstra extends Named {}

  @Nested
  class Astar extends Named {}

  @Nested
  class Greedy extends Named {}

  @Nested
  class Bidirectional extends Named {}

  private static List<Cell> expandedBy(String planner, RouteProblem problem) {
    List<Cell> cells = new ArrayList<>();
    Solvers.load().get(RoutePlanner.class, planner).planObserved(problem, cells::add);
    return cells;
  }

  @Test
  void eachExpandsWhatItsIdeaPromises() {
    RouteProblem problem =
        new RouteProblem(Mazes.open(41, 41), new Cell(20, 15), new Cell(20, 25))
            .under(
                new RouteRules(
                    RouteRules.Moves.STEER, RouteRules.Arrive.PASS, RouteRules.Minimize.CELLS));

    assertThat(expandedBy("astar", problem))
        .hasSize(10)
        .startsWith(problem.start())
        .doesNotContain(new Cell(20, 25));
    assertThat(expandedBy("bfs", problem))
        .hasSizeBetween(181, 220)
        .isSortedAccordingTo(Comparator.comparingInt(problem.start()::distanceTo));
    assertThat(expandedBy("bidirectional", problem)).hasSizeBetween(50, 125);
  }

  @Test
  void manyGoalsKeepTheEstimateSound() {
    for (int seed = 0; seed < 40; seed++) {
      Maze maze = Mazes.scattered(30, 30, 0.2, seed);
      SeededRandom random = new SeededRandom(seed);
      Set<Cell> goals =
          Stream.generate(() -> Mazes.anyOpenCell(maze, random))
              .filter(cell -> cell.row() > 22)
              .limit(20)
              .collect(toSet());
      for (RouteRules rules : RouteRules.all()) {
        RouteProblem problem =
            new RouteProblem(maze, Mazes.anyOpenCell(maze, random), goals, rules);

        assertThat(Solvers.load().get(RoutePlanner.class, "astar").plan(problem).map(rules::costOf))
            .isEqualTo(new NaivePlanner().plan(problem).map(rules::costOf));
      }
    }
  }
}
