package org.tiltyard.bench.internal.workload;

import com.google.common.collect.ImmutableMap;
import com.google.common.primitives.Ints;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.IntFunction;
import org.tiltyard.io.TiltProblemReader;
import org.tiltyard.model.Cell;
import org.tiltyard.model.Maze;
import org.tiltyard.model.SeededRandom;
import org.tiltyard.model.Tilt;
import org.tiltyard.model.TiltProblem;
import org.tiltyard.model.Timeline;
import org.tiltyard.model.random.Mazes;
import org.tiltyard.model.random.Timelines;
import org.tiltyard.reference.Trajectory;

/**
 * Makes tilt problems from a workload's name. A shape alone has the classic size: 100 x 100 cells,
 * and 10^4 events spread over 10^9 seconds. {@code -sideN}, {@code -eventsN} and {@code -timeN}
 * change that. {@code -even} spaces the events evenly and balances their tilts, {@code -repeating}
 * repeats them, and {@code -gapN} puts them 1 to N seconds apart.
 */
public final class TiltWorkloads {
  public static final int SIDE = 100;
  public static final int EVENTS = 10_000;
  static final long TIME = 1_000_000_000;

  /**
   * The timed calls rotate through problems with about this many events in all, because the branch
   * predictor would memorize fewer events.
   */
  private static final int ROTATED_EVENTS = 32 * EVENTS;

  private static final int MAX_PROBLEMS = 320;

  private static final List<List<Tilt>> STRANDS =
      List.of(
          List.of(Tilt.RIGHT, Tilt.RIGHT, Tilt.LEFT, Tilt.LEFT),
          List.of(Tilt.DOWN, Tilt.DOWN, Tilt.UP, Tilt.UP),
          List.of(Tilt.FLAT, Tilt.FLAT));

  /**
   * One round of a repeating workload has each of the five tilts this many times, in a random
   * order.
   */
  private static final int REPEATS = 4;

  public static final ImmutableMap<String, Shape> SHAPES =
      ImmutableMap.of(
          "open", new Shape("open board", (side, seed) -> Mazes.open(side, side)),
          "walls5", new Shape("5% walls", (side, seed) -> Mazes.scattered(side, side, 0.05, seed)),
          "walls30", new Shape("30% walls", (side, seed) -> Mazes.scattered(side, side, 0.3, seed)),
          "corridors", new Shape("corridors", (side, seed) -> Mazes.corridors(side, side, seed)));

  /** A kind of maze, made from a side and a seed. */
  public record Shape(String title, BiFunction<Integer, Long, Maze> generator) {}

  private TiltWorkloads() {}

  public static Problems<TiltProblem> problems(String workload, long seed) {
    return WorkloadFile.read(workload, input -> new TiltProblemReader(input).readAll())
        .map(problems -> Problems.of(problems, TiltProblem::maze))
        .orElseGet(() -> generate(workload, seed));
  }

  private static Problems<TiltProblem> generate(String workload, long seed) {
    WorkloadName<Shape> name =
        WorkloadName.parse(
            workload,
            SHAPES,
            List.of("side", "events", "time", "gap"),
            List.of("even", "repeating"));
    Maze maze = name.base().generator().apply(name.intSize("side", SIDE), seed);
    int events = name.intSize("events", EVENTS);
    int count = Ints.constrainToRange(ROTATED_EVENTS / Math.max(1, events), 1, MAX_PROBLEMS);
    return Problems.generate(
        maze,
        count,
        seed,
        random -> {
          Cell start = Mazes.anyOpenCell(maze, random);
          long endTime = name.size("time", TIME);
          if (name.has("repeating")) {
            return repeating(maze, start, events, endTime, random);
          }
          if (name.has("even")) {
            // On an open board, a ball that starts in the corner rolls equally far in every round.
            Cell first = maze.openCellCount() == maze.cellCount() ? new Cell(0, 0) : start;
            return new TiltProblem(
                maze,
                first,
                evenTilts(events, endTime, new SeededRandom(random.nextLong())),
                endTime);
          }
          if (!name.has("gap")) {
            Timeline timeline = Timelines.spread(events, endTime, random.nextLong());
            return new TiltProblem(maze, start, timeline, endTime);
          }
          long gap = name.size("gap", 0);
          Timeline timeline = Timelines.bursts(events, gap, random.nextLong());
          long lastTime = events == 0 ? 0 : timeline.time(events - 1);
          return new TiltProblem(maze, start, timeline, name.size("time", lastTime + gap));
        });
  }

  /**
   * The ball starts where many rounds of the tilts have left it, so that every round costs the
   * same.
   */
  private static TiltProblem repeating(
      Maze maze, Cell start, int events, long endTime, SeededRandom random) {
    List<Tilt> round = new ArrayList<>();
    for (int repeat = 0; repeat < REPEATS; repeat++) {
      for (Tilt tilt : Tilt.values()) {
        round.add(random.nextInt(round.size() + 1), tilt);
      }
    }
    IntFunction<Tilt> tilts = event -> round.get(event % round.size());
    Cell settled =
        Trajectory.of(new TiltProblem(maze, start, evenly(100 * round.size(), TIME, tilts), TIME))
            .end();
    return new TiltProblem(maze, settled, evenly(events, endTime, tilts), endTime);
  }

  private static Timeline evenly(int events, long endTime, IntFunction<Tilt> tilts) {
    Timeline.Builder timeline = Timeline.builder();
    long gap = Math.max(1, endTime / Math.max(1, events));
    for (int event = 0; event < events; event++) {
      timeline.at(event * gap, tilts.apply(event));
    }
    return timeline.build();
  }

  /**
   * Returns evenly spaced events. Every round of ten tilts goes right twice and then left twice,
   * down twice and then up twice, and lies flat twice, so every round is as much work. The three
   * strands are merged at random, which keeps the branch predictor from learning them. Under one
   * seed, the tilts of fewer events are the first of more.
   */
  public static Timeline evenTilts(int events, long endTime, SeededRandom random) {
    Timeline.Builder timeline = Timeline.builder();
    long gap = Math.max(1, endTime / Math.max(1, events));
    List<Iterator<Tilt>> round = new ArrayList<>();
    for (int event = 0; event < events; event++) {
      if (round.isEmpty()) {
        for (List<Tilt> strand : STRANDS) {
          round.addAll(Collections.nCopies(strand.size(), strand.iterator()));
        }
      }
      timeline.at(event * gap, round.remove(random.nextInt(round.size())).next());
    }
    return timeline.build();
  }
}
