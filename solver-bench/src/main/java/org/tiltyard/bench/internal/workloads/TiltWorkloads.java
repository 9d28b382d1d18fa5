package org.tiltyard.bench.internal.workloads;

import static java.util.Objects.requireNonNull;

import com.google.common.primitives.Ints;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.DoubleFunction;
import java.util.function.IntFunction;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.tiltyard.api.PreparedMaze;
import org.tiltyard.api.Solver;
import org.tiltyard.api.TiltSolver;
import org.tiltyard.io.TextInput;
import org.tiltyard.io.TiltProblemReader;
import org.tiltyard.io.internal.Figures;
import org.tiltyard.model.Maze;
import org.tiltyard.model.SeededRandom;
import org.tiltyard.model.TiltProblem;
import org.tiltyard.model.random.Mazes;
import org.tiltyard.model.random.Timelines;
import org.tiltyard.reference.Trajectory;

/** The tilt workloads: the classic size on four shapes, two hard cases, and three sweeps. */
final class TiltWorkloads {
  private static final int SIDE = 100;
  private static final int EVENTS = 10_000;
  private static final long TIME = 1_000_000_000;

  /** Long gaps at every size, in a tenth of the time for a per-second solver. */
  private static final long SWEEP_TIME = 100_000_000;

  /** Calls rotate through this many events. The branch predictor would learn fewer by heart. */
  private static final int ROTATED_EVENTS = 32 * EVENTS;

  private final boolean quick;
  private final long seed;
  private final List<Path> files;
  private final Map<String, IntFunction<Maze>> shapes = new LinkedHashMap<>();

  TiltWorkloads(boolean quick, long seed, List<Path> files) {
    this.quick = quick;
    this.seed = seed;
    this.files = files;
    shapes.put("open board", side -> Mazes.open(side, side));
    shapes.put("5% walls", side -> Mazes.scattered(side, side, 0.05, seed));
    shapes.put("30% walls", side -> Mazes.scattered(side, side, 0.3, seed));
    shapes.put("corridors", side -> Mazes.corridors(side, side, seed));
  }

  List<Workload> all() {
    List<Workload> all = new ArrayList<>();
    for (String shape : quick ? List.of("5% walls") : shapes.keySet()) {
      all.add(
          new Workload(
              shape,
              "100 x 100, 10^4 events, 10^9 s",
              shape,
              "",
              0,
              true,
              true,
              () -> spread(shape, SIDE, EVENTS, TIME)));
    }
    if (!quick) {
      all.add(
          new Workload(
              "bursts",
              "100 x 100 with 5% walls, 10^4 events 1 to 5 s apart",
              "5% walls",
              "",
              0,
              false,
              false,
              this::bursts));
      all.add(
          new Workload(
              "large maze",
              "2000 x 2000 with 5% walls, 10 events, 10^9 s",
              "5% walls",
              "",
              0,
              false,
              false,
              () -> spread("5% walls", 2000, 10, TIME)));
    }
    for (Path file : files) {
      all.add(
          new Workload(
              file.toString(),
              "your own problems",
              "",
              "",
              0,
              false,
              false,
              () -> new Problems(read(file))));
    }
    for (String shape : quick ? List.of("5% walls") : shapes.keySet()) {
      sweep(
          all,
          shape,
          "end time",
          "100 x 100, 1000 events",
          List.of(1e3, 1e5, 1e7, 1e9),
          time -> spread(shape, SIDE, 1000, (long) time));
      sweep(
          all,
          shape,
          "events",
          "100 x 100, 10^8 s",
          quick ? List.of(1e1, 1e4, 1e5) : List.of(1e1, 1e3, 1e4, 1e5, 1e6),
          events -> spread(shape, SIDE, (int) events, SWEEP_TIME));
      sweep(
          all,
          shape,
          "maze side",
          "10^4 events, 10^8 s",
          quick ? List.of(10.0, 500.0, 2000.0) : List.of(10.0, 100.0, 500.0, 2000.0),
          side -> spread(shape, (int) side, EVENTS, SWEEP_TIME));
    }
    return all;
  }

  private void sweep(
      List<Workload> all,
      String shape,
      String axis,
      String fixed,
      List<Double> sizes,
      DoubleFunction<Workload.Task> task) {
    sizes.forEach(
        size ->
            all.add(
                new Workload(
                    shape + ", " + axis + " " + Figures.count(size),
                    fixed,
                    shape,
                    axis,
                    size,
                    false,
                    !quick,
                    () -> task.apply(size))));
  }

  private Problems spread(String shape, int side, int events, long endTime) {
    Maze maze = requireNonNull(shapes.get(shape)).apply(side);
    SeededRandom random = new SeededRandom(seed);
    return new Problems(
        Stream.generate(
                () ->
                    new TiltProblem(
                        maze,
                        Mazes.anyOpenCell(maze, random),
                        Timelines.spread(events, endTime, random.nextLong()),
                        endTime))
            .limit(Ints.constrainToRange(ROTATED_EVENTS / events, 1, 320))
            .toList());
  }

  private Problems bursts() {
    Maze maze = Mazes.scattered(SIDE, SIDE, 0.05, seed);
    SeededRandom random = new SeededRandom(seed);
    return new Problems(
        Stream.generate(() -> Timelines.bursts(EVENTS, 5, random.nextLong()))
            .limit(ROTATED_EVENTS / EVENTS)
            .map(
                timeline ->
                    new TiltProblem(
                        maze,
                        Mazes.anyOpenCell(maze, random),
                        timeline,
                        timeline.time(EVENTS - 1) + 5))
            .toList());
  }

  private static List<TiltProblem> read(Path file) {
    try (TextInput input = TextInput.open(file)) {
      return new TiltProblemReader(input).readAll();
    }
  }

  private record Problems(List<TiltProblem> problems) implements Workload.Task {
    @Override
    public Maze maze() {
      return problems.get(0).maze();
    }

    @Override
    public List<Workload.Call> calls(Solver solver, boolean prepared) {
      TiltSolver subject = (TiltSolver) solver;
      if (!prepared) {
        return problems.stream()
            .map(problem -> checked(problem, () -> subject.solve(problem)))
            .toList();
      }
      if (!Workload.prepares(subject)) {
        return List.of();
      }
      PreparedMaze maze = subject.prepare(maze());
      return problems.stream()
          .map(
              problem ->
                  checked(
                      problem,
                      () -> maze.solve(problem.start(), problem.timeline(), problem.endTime())))
          .toList();
    }

    private static Workload.Call checked(TiltProblem problem, Supplier<Object> call) {
      return new Workload.Call(
          call,
          Optional.of(
              answer ->
                  Optional.of(Trajectory.of(problem).end())
                      .filter(right -> !right.equals(answer))
                      .map(right -> "it answered " + answer + ", not " + right)));
    }
  }
}
