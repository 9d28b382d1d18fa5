package org.tiltyard.compare.internal.tilt;

import com.google.common.collect.ImmutableMap;
import java.util.List;
import java.util.function.IntUnaryOperator;
import org.tiltyard.bench.internal.workload.TiltWorkloads;
import org.tiltyard.compare.internal.cost.Letter;
import org.tiltyard.compare.internal.cost.Sizes;
import org.tiltyard.compare.internal.experiment.ProfilePlan;
import org.tiltyard.compare.internal.experiment.ProfilePlan.Blocks;
import org.tiltyard.compare.internal.experiment.ProfilePlan.Shape;
import org.tiltyard.compare.internal.experiment.ProfilePlan.Sweeps;
import org.tiltyard.model.Cell;
import org.tiltyard.model.SeededRandom;
import org.tiltyard.model.TiltProblem;
import org.tiltyard.model.Timeline;
import org.tiltyard.runner.internal.tilt.TiltType;

/** The regular mazes and the sizes on which a tilt solver is profiled. */
final class TiltProfile {
  /** Each side is a multiple of this, which every pattern repeats within. */
  private static final int PERIOD = 4;

  private static final Sweeps USUAL =
      new Sweeps(
          new Sizes(81_920, 80, 2 * PERIOD),
          ImmutableMap.of(Letter.T, 4, Letter.E, 7, Letter.S, 5));

  /** For a solver that is slow even on the smallest of the usual problems. */
  private static final Sweeps SMALL =
      new Sweeps(
          new Sizes(2560, 20, PERIOD), ImmutableMap.of(Letter.T, 4, Letter.E, 5, Letter.S, 5));

  private TiltProfile() {}

  /**
   * The ball rolls the whole side on the first two mazes, of which one has many blocks. In the last
   * it has blocks in its own row. The seed orders the tilts.
   */
  static ProfilePlan plan(long seed) {
    Blocks pillars = (row, col, side) -> row % 4 == 1 && col % 4 == 1;
    Blocks rooms = (row, col, side) -> row % 4 == 3 || col % 4 == 3;
    List<Shape> shapes =
        List.of(
            shape("the open board", 1, (row, col, side) -> false, side -> 0, seed),
            shape("a board with pillars", 1, pillars, side -> 0, seed),
            shape("a board of small rooms", 3, rooms, side -> side / 8 * 4, seed));
    return new ProfilePlan("", true, shapes, List.of(USUAL, SMALL), 0);
  }

  private static Shape shape(
      String title, int reach, Blocks blocks, IntUnaryOperator startOnDiagonal, long seed) {
    return new Shape(
        title,
        reach,
        sizes -> {
          int side = (int) sizes.side();
          int start = startOnDiagonal.applyAsInt(side);
          Timeline tilts =
              TiltWorkloads.evenTilts((int) sizes.events(), sizes.time(), new SeededRandom(seed));
          return TiltType.INSTANCE.question(
              new TiltProblem(blocks.maze(side), new Cell(start, start), tilts, sizes.time()));
        });
  }
}
