package org.tiltyard.compare.internal.route;

import java.util.stream.Stream;
import org.tiltyard.compare.internal.cost.Sizes;
import org.tiltyard.compare.internal.cost.Stride;
import org.tiltyard.compare.internal.experiment.ProfilePlan;
import org.tiltyard.compare.internal.experiment.ProfilePlan.Blocks;
import org.tiltyard.compare.internal.experiment.ProfilePlan.Shape;
import org.tiltyard.model.Cell;
import org.tiltyard.model.RouteProblem;
import org.tiltyard.model.RouteRules;
import org.tiltyard.runner.internal.route.RouteType;

/** The mazes and the sizes on which a planner is profiled. */
final class RouteProfile {
  /** Each side is a multiple of this, which every pattern repeats within. */
  private static final int PERIOD = 5;

  private RouteProfile() {}

  /**
   * A goal that is walled in makes every search go everywhere, and a corridor makes the route long.
   */
  static ProfilePlan plan(RouteRules rules, long seed) {
    Blocks rocks =
        (row, col, side) ->
            row + col == 2 * side - 3 || ((2 * row + col) % 5 == 4 && row + col < 2 * side - 3);
    Blocks corridor =
        (row, col, side) -> row % 2 == 1 && row < side - 1 && col != (row % 4 == 1 ? side - 1 : 0);
    // Rocks that are all random shut a rolling ball in at some sizes and not at others.
    Blocks scattered = Blocks.random(0.05, seed);
    Blocks random =
        (row, col, side) ->
            rocks.isBlock(row, col, side)
                || (row + col > 4 * PERIOD
                    && row + col < 2 * side - 3
                    && scattered.isBlock(row, col, side));
    return new ProfilePlan(
        rules.toString(),
        Stream.of(
                shape("rocks with the goal walled in", true, rocks, rules),
                shape("the open board", true, (row, col, side) -> false, rules),
                shape("a winding corridor", true, corridor, rules),
                shape("random rocks with the goal walled in", false, random, rules))
            .map(
                shape ->
                    new ProfilePlan.Sweep(
                        shape, Stride.SIDE_ALONE, new Sizes(1, 1, PERIOD), 6, true))
            .toList());
  }

  private static Shape shape(String title, boolean isRegular, Blocks blocks, RouteRules rules) {
    return new Shape(
        title,
        isRegular,
        sizes -> {
          int side = (int) sizes.side();
          return RouteType.INSTANCE.question(
              new RouteProblem(blocks.maze(side), new Cell(0, 0), new Cell(side - 1, side - 1))
                  .under(rules));
        });
  }
}
