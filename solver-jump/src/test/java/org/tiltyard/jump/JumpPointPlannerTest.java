package org.tiltyard.jump;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.collect.ImmutableSet;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.tiltyard.api.RoutePlanner;
import org.tiltyard.contract.RoutePlannerContract;
import org.tiltyard.contract.internal.Seeds;
import org.tiltyard.jump.internal.route.JumpPointPlanner;
import org.tiltyard.model.Cell;
import org.tiltyard.model.Maze;
import org.tiltyard.model.MazeSearch;
import org.tiltyard.model.Route;
import org.tiltyard.model.RouteProblem;
import org.tiltyard.model.RouteRules;
import org.tiltyard.model.SeededRandom;
import org.tiltyard.model.random.MazeRecipe;
import org.tiltyard.model.random.Mazes;

class JumpPointPlannerTest extends RoutePlannerContract {
  @Override
  protected RoutePlanner planner() {
    return new JumpPointPlanner();
  }

  @Test
  void doesWhatItsJavadocShows() {
    RouteProblem problem =
        new RouteProblem(
                Maze.of(".....", "..#..", "..#..", "....."), new Cell(0, 0), new Cell(2, 3))
            .under(
                new RouteRules(
                    RouteRules.Moves.STEER, RouteRules.Arrive.PASS, RouteRules.Minimize.CELLS));
    List<Cell> expanded = new ArrayList<>();

    assertThat(planner().planObserved(problem, expanded::add).map(Route::toString))
        .hasValue("[right 3, down 2]");
    assertThat(expanded).containsExactly(new Cell(0, 0), new Cell(0, 3));
  }

  @Test
  @Seeds(few = 66, all = 600)
  void agreesWithBreadthFirstSearchOnLargerMazesOfBothKindsOfWall(int seeds) {
    RouteRules rules =
        new RouteRules(RouteRules.Moves.STEER, RouteRules.Arrive.PASS, RouteRules.Minimize.CELLS);
    for (int seed = 0; seed < seeds; seed++) {
      Maze maze =
          new MazeRecipe(MazeRecipe.Algorithm.ROCKS, 30, 40, seed % 2 == 0, 0.03 * (seed % 11))
              .make(seed);
      SeededRandom random = new SeededRandom(seed);
      RouteProblem problem =
          new RouteProblem(
              maze,
              Mazes.anyOpenCell(maze, random),
              Stream.generate(() -> Mazes.anyOpenCell(maze, random))
                  .limit(2)
                  .collect(ImmutableSet.toImmutableSet()),
              rules);
      MazeSearch search = new MazeSearch(maze);
      search.spread(problem.start());
      Optional<Integer> least =
          problem.goals().stream()
              .flatMap(goal -> search.distanceTo(goal).stream().boxed())
              .min(Integer::compare);

      for (RoutePlanner planner : List.of(planner(), new JumpPlanner())) {
        assertThat(
                planner
                    .plan(problem)
                    .filter(route -> problem.faultIn(route).isEmpty())
                    .map(Route::cells))
            .as("%s, seed %d", planner.name(), seed)
            .isEqualTo(least);
      }
    }
  }
}
