package org.tiltyard.compare.internal.tilt;

import java.util.List;
import java.util.function.IntUnaryOperator;
import org.tiltyard.bench.internal.workload.TiltWorkloads;
import org.tiltyard.compare.internal.cost.Sizes;
import org.tiltyard.compare.internal.cost.Stride;
import org.tiltyard.compare.internal.experiment.ProfilePlan;
import org.tiltyard.compare.internal.experiment.ProfilePlan.Blocks;
import org.tiltyard.compare.internal.experiment.ProfilePlan.Shape;
import org.tiltyard.compare.internal.experiment.ProfilePlan.Sweep;
import org.tiltyard.model.Cell;
import org.tiltyard.model.SeededRandom;
import org.tiltyard.model.TiltProblem;
import org.tiltyard.model.Timeline;
import org.tiltyard.model.random.Timelines;
import org.tiltyard.runner.internal.problem.Question;
import org.tiltyard.runner.internal.tilt.TiltType;

/** The mazes, timelines and sizes on which a tilt solver is profiled. */
final class TiltProfile {
  /** The regular tilts repeat after 20 events, and a side of 4 leaves the hall a roll. */
  private static final Sizes SMALLEST = new Sizes(80, 20, 4);

  private TiltProfile() {}

  /**
   * The hall is the open lower right quarter of a striped board. It has every costly thing at once:
   * long rolls, many blocks, and many of those before the ball in its own row. Sweeps on separate
   * boards would show a product of these as a sum. Regular tilts keep the ball on a few cells, and
   * random ones take it everywhere.
   */
  static ProfilePlan plan(long seed) {
    Blocks none = (row, col, side) -> false;
    Blocks stripes =
        (row, col, side) -> (row < side / 2 && row % 2 == 1) || (col < side / 2 && col % 2 == 1);
    Shape hall = regular("a hall among blocks", stripes, side -> side / 2, seed);
    Shape open = regular("the open board", none, side -> 0, seed);
    Shape wander = random("the open board with random tilts", none, seed);
    Shape rocks = random("random rocks with random tilts", Blocks.random(0.15, seed), seed);
    Sizes hurried = new Sizes(20, 20, 4);
    return new ProfilePlan(
        "",
        List.of(
            new Sweep(hall, Stride.BOTH, SMALLEST, 5, true),
            new Sweep(hall, Stride.TIME, new Sizes(1280, 20, 4), 6, true),
            new Sweep(hall, Stride.EVENTS, SMALLEST, 9, true),
            new Sweep(hall, Stride.SIDE, SMALLEST, 6, true),
            new Sweep(hall, Stride.MOSTLY_EVENTS, SMALLEST, 3, true),
            new Sweep(hall, Stride.SIDE_ALONE, hurried, 6, true),
            new Sweep(hall, Stride.EVENTS_ALONE, new Sizes(640, 80, 4), 3, false),
            new Sweep(open, Stride.BOTH, SMALLEST, 5, true),
            new Sweep(open, Stride.SIDE, SMALLEST, 6, true),
            new Sweep(open, Stride.SIDE_ALONE, hurried, 6, false),
            new Sweep(open, Stride.BOTH_HURRIED, new Sizes(20, 20, 8), 4, true),
            new Sweep(wander, Stride.BOTH, SMALLEST, 5, true),
            new Sweep(rocks, Stride.EVENTS, new Sizes(2560, 160, 16), 4, true),
            new Sweep(rocks, Stride.SIDE, new Sizes(1280, 160, 8), 4, false)));
  }

  private static Shape regular(
      String title, Blocks blocks, IntUnaryOperator startOnDiagonal, long seed) {
    return new Shape(
        title,
        true,
        sizes ->
            question(
                blocks,
                startOnDiagonal.applyAsInt((int) sizes.side()),
                TiltWorkloads.evenTilts((int) sizes.events(), sizes.time(), new SeededRandom(seed)),
                sizes));
  }

  /** A tilt lasts a side's seconds on average, so many rolls end before a wall. */
  private static Shape random(String title, Blocks blocks, long seed) {
    return new Shape(
        title,
        false,
        sizes ->
            question(blocks, 0, Timelines.spread((int) sizes.events(), sizes.time(), seed), sizes));
  }

  private static Question<?, ?> question(Blocks blocks, int start, Timeline tilts, Sizes sizes) {
    return TiltType.INSTANCE.question(
        new TiltProblem(
            blocks.maze((int) sizes.side()), new Cell(start, start), tilts, sizes.time()));
  }
}
