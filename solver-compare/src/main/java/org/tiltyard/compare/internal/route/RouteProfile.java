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
   * A goal that is walled in makes every search go everywhere, a corridor makes the route long, a
   * comb gives it many tilts and many long rolls, and an H-tree makes the frontier wide.
   */
  static ProfilePlan plan(RouteRules rules, long seed) {
    Blocks rocks =
        (row, col, side) ->
            row + col == 2 * side - 3 || ((2 * row + col) % 5 == 4 && row + col < 2 * side - 3);
    Blocks corridor = (row, col, side) -> row % 2 == 1 && col != (row % 4 == 1 ? side - 1 : 0);
    // Rocks that are all random shut a rolling ball in at some sizes and not at others.
    Blocks scattered = Blocks.random(0.05, seed);
    Blocks random =
        (row, col, side) ->
            rocks.isBlock(row, col, side)
                || (row + col > 4 * PERIOD
                    && row + col < 2 * side - 3
                    && scattered.isBlock(row, col, side));
    // The comb's goal lies in its last row, and is entered only from above.
    Blocks closedComb =
        (row, col, side) ->
            isInComb(row, col, side) || (row == side - 2 && !isInComb(side - 1, col, side));
    Blocks tree =
        (row, col, side) ->
            !isCorner(row, col, side)
                && !isInCorridorOfTree(row, col, Integer.highestOneBit(side) / 2);
    return new ProfilePlan(
        rules.toString(),
        Stream.of(
                shape("rocks with the goal walled in", true, rocks, rules),
                shape("the open board", true, (row, col, side) -> false, rules),
                shape("a winding corridor", true, corridor, rules),
                shape("a winding comb", true, RouteProfile::isInComb, rules),
                shape("the comb with the goal walled in", true, closedComb, rules),
                shape("an H-tree with the goal walled in", true, tree, rules),
                shape("a zigzag into an H-tree", false, RouteProfile::isInZigzagToTree, rules),
                shape("random rocks with the goal walled in", false, random, rules))
            .map(
                shape ->
                    new ProfilePlan.Sweep(
                        shape, Stride.SIDE_ALONE, new Sizes(1, 1, PERIOD), 6, true))
            .toList());
  }

  /**
   * The ball zigzags along each band of five rows, and the next band runs the other way. Each tooth
   * leads up to an open row, along which a search must roll in vain.
   */
  private static boolean isInComb(int row, int col, int side) {
    int along = row / PERIOD % 2 == 0 ? col : side - 1 - col;
    return switch (row % PERIOD) {
      case 0 -> false;
      case 1 -> along % PERIOD != 0;
      case 2 -> along % PERIOD == 1;
      case 3 -> along % PERIOD == 3;
      default -> along < side - 1;
    };
  }

  /**
   * The upper half is the comb without its teeth and long rows, and leads to an H-tree. The
   * smallest boards lack room for both parts, so this shape is not regular.
   */
  private static boolean isInZigzagToTree(int row, int col, int side) {
    if (row < Math.max(PERIOD, side / 2)) {
      return isInComb(row, col, side) || (row % PERIOD < 2 && col > 0 && col < side - 1);
    }
    return !isCorner(row, col, side)
        && !isInCorridorOfTree(row - side / 2, col, Integer.highestOneBit(side) / 4);
  }

  private static boolean isCorner(int row, int col, int side) {
    return row == side - 1 && col == side - 1;
  }

  /**
   * A way leads from the top left to the root of an H-tree, whose row and column are both that
   * power of two. All the leaves are equally far from the root.
   */
  private static boolean isInCorridorOfTree(int row, int col, int root) {
    return (col == 0 && row <= root)
        || (row == root && col <= root)
        || isOnHTree(row - root, col - root, root / 2);
  }

  /**
   * Takes a cell's offset from the centre of an H that lies on its side, and the length of its
   * arms. Each of the four tips is the centre of an H of half that size.
   */
  private static boolean isOnHTree(int rowOffset, int colOffset, int arm) {
    int down = Math.abs(rowOffset);
    int across = Math.abs(colOffset);
    // Shorter arms would touch each other.
    return arm >= 2
        && ((across == 0 && down <= arm)
            || (down == arm && across <= arm)
            || isOnHTree(down - arm, across - arm, arm / 2));
  }

  private static Shape shape(String title, boolean isRegular, Blocks blocks, RouteRules rules) {
    return new Shape(
        title,
        isRegular,
        sizes -> {
          int side = (int) sizes.side();
          // A winding way may end in either bottom corner.
          Cell goal = new Cell(side - 1, blocks.isBlock(side - 1, side - 1, side) ? 0 : side - 1);
          return RouteType.INSTANCE.question(
              new RouteProblem(blocks.maze(side), new Cell(0, 0), goal).under(rules));
        });
  }
}
