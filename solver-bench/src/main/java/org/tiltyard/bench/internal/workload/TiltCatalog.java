package org.tiltyard.bench.internal.workload;

import static java.util.Objects.requireNonNull;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import org.tiltyard.api.ProblemKind;
import org.tiltyard.model.Maze;

/** The classic size on four shapes, two hard cases, and sweeps of the end time, events and side. */
public final class TiltCatalog implements WorkloadCatalog {
  private static final String MAIN_SHAPE = "walls5";

  /** Gaps stay long at every size, and a per-second solver needs a tenth of its classic time. */
  private static final long SWEEP_TIME = 100_000_000;

  /** For {@link java.util.ServiceLoader}. */
  public TiltCatalog() {}

  @Override
  public ProblemKind<?> problem() {
    return ProblemKind.TILT;
  }

  @Override
  public String benchmark() {
    return "TiltBenchmark";
  }

  @Override
  public List<String> entryGroups() {
    return List.of("examples", "timing", "walls", "corridors", "bursts", "random");
  }

  @Override
  public Maze sampleMaze(String workload, long seed) {
    return TiltWorkloads.problems(workload, seed).mazes().get(0);
  }

  @Override
  public List<Workload> workloads(boolean quick, List<Path> files) {
    Collection<String> shapes = quick ? List.of(MAIN_SHAPE) : TiltWorkloads.SHAPES.keySet();
    List<Workload> all = new ArrayList<>();
    for (String shape : shapes) {
      String title = titleOf(shape);
      all.add(
          Workload.single(
              shape,
              title,
              "100 x 100, 10^4 events, 10^9 s",
              title,
              true,
              Workload.COLD_AND_PREPARED));
    }
    if (!quick) {
      all.add(hardCase("-gap5", "bursts", "100 x 100 with 5% walls, 10^4 events 1 to 5 s apart"));
      all.add(
          hardCase(
              "-side2000-events10", "large maze", "2000 x 2000 with 5% walls, 10 events, 10^9 s"));
    }
    files.forEach(file -> all.add(Workload.ofFile(file, "your own problems", Workload.COLD_ONLY)));
    for (String shape : quick ? List.of(MAIN_SHAPE) : List.of(MAIN_SHAPE, "open")) {
      all.addAll(sweeps(shape, quick));
    }
    return all;
  }

  private static Workload hardCase(String sizes, String title, String description) {
    return Workload.single(
        MAIN_SHAPE + sizes, title, description, titleOf(MAIN_SHAPE), false, Workload.COLD_ONLY);
  }

  /**
   * Each point costs a JVM, so the sweeps cross at one point, and the first ends at the classic
   * size.
   */
  private static List<Workload> sweeps(String shape, boolean quick) {
    String title = titleOf(shape);
    List<String> methods =
        !quick && shape.equals(MAIN_SHAPE) ? Workload.COLD_AND_PREPARED : Workload.COLD_ONLY;
    List<Workload> points = new ArrayList<>();
    for (long time : List.of(SWEEP_TIME / 10, SWEEP_TIME, TiltWorkloads.TIME)) {
      String name = nameOf(shape, TiltWorkloads.SIDE, TiltWorkloads.EVENTS, time);
      points.add(Workload.point(name, "100 x 100, 10^4 events", title, "end time", time, methods));
    }
    for (int events :
        quick ? List.of(1000, 10_000, 100_000) : List.of(10, 1000, 10_000, 100_000, 1_000_000)) {
      String name = nameOf(shape, TiltWorkloads.SIDE, events, SWEEP_TIME);
      points.add(Workload.point(name, "100 x 100, 10^8 s", title, "events", events, methods));
    }
    for (int side : quick ? List.<Integer>of() : List.of(10, 100, 500, 2000)) {
      String name = nameOf(shape, side, TiltWorkloads.EVENTS, SWEEP_TIME);
      points.add(Workload.point(name, "10^4 events, 10^8 s", title, "maze side", side, methods));
    }
    return points;
  }

  /** Leaves out the classic sizes, so that equal workloads have one name and are timed once. */
  private static String nameOf(String shape, int side, int events, long time) {
    return shape
        + (side == TiltWorkloads.SIDE ? "" : "-side" + side)
        + (events == TiltWorkloads.EVENTS ? "" : "-events" + events)
        + (time == TiltWorkloads.TIME ? "" : "-time" + time);
  }

  private static String titleOf(String shape) {
    return requireNonNull(TiltWorkloads.SHAPES.get(shape)).title();
  }
}
