package org.tiltyard.bench.internal.workload;

import com.google.common.collect.ImmutableMap;
import com.google.common.primitives.Ints;
import java.util.List;
import java.util.OptionalLong;
import java.util.stream.Stream;
import org.tiltyard.io.MazeFileReader;
import org.tiltyard.model.BallsProblem;
import org.tiltyard.model.SeededRandom;
import org.tiltyard.model.Timeline;
import org.tiltyard.model.random.BallsRecipe;
import org.tiltyard.model.random.MazeRecipe;
import org.tiltyard.model.random.Timelines;

/**
 * Makes problems of many balls from a workload's name. Each problem has a board of its own, of 100
 * x 100 cells with 16% blocks.
 *
 * <ul>
 *   <li>{@code dish} has a ball on a fifth of the cells, and 10^9 rounds of up, left, down and
 *       right. {@code -roundsN} changes that number.
 *   <li>{@code classic} has 100 balls, and 10^4 events spread over 10^9 seconds. {@code -eventsN}
 *       and {@code -timeN} change those, and {@code -gapN} puts the events 1 to N seconds apart.
 * </ul>
 *
 * <p>Both take {@code -sideN}, {@code -ballsN} and {@code -holesN}.
 */
public final class BallsWorkloads {
  private static final double BLOCKS = 0.16;

  /** The timed calls rotate among 32 dishes or 8 long timelines, or among fewer large boards. */
  private static final int ROTATED_CELLS = 32 * TiltWorkloads.SIDE * TiltWorkloads.SIDE;

  private BallsWorkloads() {}

  public static List<BallsProblem> problems(String workload, long seed) {
    return WorkloadFile.read(workload, input -> new MazeFileReader(input).readBalls())
        .orElseGet(() -> generate(workload, seed));
  }

  private static List<BallsProblem> generate(String workload, long seed) {
    WorkloadName<Boolean> name =
        WorkloadName.parse(
            workload,
            ImmutableMap.of("dish", true, "classic", false),
            List.of("side", "balls", "holes", "rounds", "events", "time", "gap"),
            List.of());
    boolean isDish = name.base();
    int side = name.intSize("side", TiltWorkloads.SIDE);
    MazeRecipe mazes = MazeRecipe.rocks(side, side, BLOCKS);
    BallsRecipe recipe =
        new BallsRecipe(
            mazes, name.intSize("balls", isDish ? side * side / 5 : 100), name.intSize("holes", 0));
    SeededRandom random = new SeededRandom(seed);
    return Stream.generate(
            () ->
                isDish
                    ? recipe.spun(name.size("rounds", 1_000_000_000), random)
                    : classic(name, recipe, random))
        .limit(Ints.constrainToRange(ROTATED_CELLS / (side * side), 1, isDish ? 32 : 8))
        .toList();
  }

  private static BallsProblem classic(
      WorkloadName<?> name, BallsRecipe recipe, SeededRandom random) {
    int events = name.intSize("events", TiltWorkloads.EVENTS);
    long gap = name.size("gap", 0);
    long endTime = name.size("time", gap == 0 ? TiltWorkloads.TIME : events * gap);
    Timeline timeline =
        gap == 0
            ? Timelines.spread(events, endTime, random.nextLong())
            : Timelines.bursts(events, gap, random.nextLong());
    return recipe.make(timeline, OptionalLong.empty(), endTime, random);
  }
}
