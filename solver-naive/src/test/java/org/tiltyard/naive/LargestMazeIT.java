package org.tiltyard.naive;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Set;
import org.junit.jupiter.api.Test;
import org.tiltyard.model.Cell;
import org.tiltyard.model.Limits;
import org.tiltyard.model.Route;
import org.tiltyard.model.RouteProblem;
import org.tiltyard.model.RouteRules;
import org.tiltyard.model.random.Mazes;

/** A search of the largest maze is too slow for {@code mvn test}. */
class LargestMazeIT {
  @Test
  void naiveSteersAcrossTheLargestOpenMazeInTheHeap() {
    int last = Limits.MAX_SIDE - 1;
    RouteProblem problem =
        new RouteProblem(
            Mazes.open(last + 1, last + 1),
            new Cell(0, 0),
            Set.of(new Cell(last, last)),
            new RouteRules(
                RouteRules.Moves.STEER, RouteRules.Arrive.PASS, RouteRules.Minimize.CELLS));

    assertThat(new NaivePlanner().plan(problem).map(Route::cells)).contains(2 * last);
  }
}
