package org.tiltyard.compare.internal.route;

import java.util.List;
import java.util.Map;
import org.tiltyard.compare.internal.cost.Letter;
import org.tiltyard.compare.internal.cost.Sizes;
import org.tiltyard.compare.internal.experiment.ProfilePlan;
import org.tiltyard.compare.internal.experiment.ProfilePlan.Blocks;
import org.tiltyard.compare.internal.experiment.ProfilePlan.Shape;
import org.tiltyard.compare.internal.experiment.ProfilePlan.Sweeps;
import org.tiltyard.model.Cell;
import org.tiltyard.model.RouteProblem;
import org.tiltyard.model.RouteRules;
import org.tiltyard.runner.internal.route.RouteType;

/** The regular mazes and the sizes on which a planner is profiled. */
final class RouteProfile {
  /** Each side is a multiple of this, which every pattern repeats within. */
  private static final int PERIOD = 5;

  /** On a smaller maze the edges bend a search's count. */
  private static final int TYPICAL_SIDE = 4 * PERIOD;

  private static final Sweeps SIDES = new Sweeps(new Sizes(1, 1, PERIOD), Map.of(Letter.S, 6));

  private RouteProfile() {}

  /**
   * A goal that is walled in makes every search go everywhere, and a corridor makes the route long.
   */
  static ProfilePlan plan(RouteRules rules) {
    Blocks rocks =
        (row, col, side) ->
            row + col == 2 * side - 3 || ((2 * row + col) % 5 == 4 && row + col < 2 * side - 3);
    Blocks corridor =
        (row, col, side) -> row % 2 == 1 && row < side - 1 && col != (row % 4 == 1 ? side - 1 : 0);
    List<Shape> shapes =
        List.of(
            shape("the open board", (row, col, side) -> false, rules),
            shape("rocks with the goal walled in", rocks, rules),
            shape("a winding corridor", corridor, rules));
    return new ProfilePlan(rules.toString(), false, shapes, List.of(SIDES), TYPICAL_SIDE);
  }

  private static Shape shape(String title, Blocks blocks, RouteRules rules) {
    return new Shape(
        title,
        1,
        sizes -> {
          int side = (int) sizes.side();
          return RouteType.INSTANCE.question(
              new RouteProblem(blocks.maze(side), new Cell(0, 0), new Cell(side - 1, side - 1))
                  .under(rules));
        });
  }
}
