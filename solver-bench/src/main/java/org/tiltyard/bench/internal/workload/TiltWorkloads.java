package org.tiltyard.bench.internal.workload;

import com.google.common.collect.ImmutableMap;
import com.google.common.primitives.Ints;
import java.nio.file.Path;
import java.util.List;
import java.util.function.BiFunction;
import org.tiltyard.io.TextInput;
import org.tiltyard.io.TiltProblemReader;
import org.tiltyard.model.Cell;
import org.tiltyard.model.Maze;
import org.tiltyard.model.TiltProblem;
import org.tiltyard.model.Timeline;
import org.tiltyard.model.random.Mazes;
import org.tiltyard.model.random.Timelines;

/**
 * Makes tilt problems from a workload's name. A shape alone has the classic size: 100 x 100 cells,
 * and 10^4 events spread over 10^9 seconds. {@code -sideN}, {@code -eventsN} and {@code -timeN}
 * change that, and {@code -gapN} puts the events 1 to N seconds apart instead.
 */
public final class TiltWorkloads {
  static final int SIDE = 100;
  static final int EVENTS = 10_000;
  static final long TIME = 1_000_000_000;

  /** Calls rotate through this many events. The branch predictor would learn fewer by heart. */
  private static final int ROTATED_EVENTS = 32 * EVENTS;

  private static final int MAX_PROBLEMS = 320;

  static final ImmutableMap<String, Shape> SHAPES =
      ImmutableMap.of(
          "open", new Shape("open board", (side, seed) -> Mazes.open(side, side)),
          "walls5", new Shape("5% walls", (side, seed) -> Mazes.scattered(side, side, 0.05, seed)),
          "walls30", new Shape("30% walls", (side, seed) -> Mazes.scattered(side, side, 0.3, seed)),
          "corridors", new Shape("corridors", (side, seed) -> Mazes.corridors(side, side, seed)));

  /** A kind of maze, made from a side and a seed. */
  record Shape(String title, BiFunction<Integer, Long, Maze> generator) {}

  private TiltWorkloads() {}

  public static Problems<TiltProblem> problems(String workload, long seed) {
    return WorkloadName.fileIn(workload)
        .map(TiltWorkloads::read)
        .orElseGet(() -> generate(workload, seed));
  }

  private static Problems<TiltProblem> generate(String workload, long seed) {
    WorkloadName<Shape> name =
        WorkloadName.parse(workload, SHAPES, List.of("side", "events", "time", "gap"));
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
          if (!name.sizes().containsKey("gap")) {
            Timeline timeline = Timelines.spread(events, endTime, random.nextLong());
            return new TiltProblem(maze, start, timeline, endTime);
          }
          long gap = name.size("gap", 0);
          Timeline timeline = Timelines.bursts(events, gap, random.nextLong());
          long lastTime = events == 0 ? 0 : timeline.time(events - 1);
          return new TiltProblem(maze, start, timeline, name.size("time", lastTime + gap));
        });
  }

  private static Problems<TiltProblem> read(Path file) {
    try (TextInput input = TextInput.open(file)) {
      return Problems.of(new TiltProblemReader(input).readAll(), TiltProblem::maze);
    }
  }
}
