package org.tiltyard.compare.internal.experiment;

import java.util.List;
import org.tiltyard.bench.internal.workload.WorkloadFile;
import org.tiltyard.compare.internal.results.Results;
import org.tiltyard.io.internal.print.Figures;

/**
 * A row of a report's table, or a point of its chart.
 *
 * @param name the benchmark's {@code workload} parameter
 * @param shape the kind of maze
 * @param axis what grows along its sweep, or empty if it is in none
 * @param ranked whether it counts toward the ranking
 * @param methods the benchmark's methods that time it
 */
public record Workload(
    String name,
    String title,
    String description,
    String shape,
    String axis,
    double size,
    boolean ranked,
    List<String> methods) {
  /** A count is the mean over a workload's first problems, at most this many. */
  public static final int COUNTED_PROBLEMS = 8;

  public static final String PREPARED = "prepared";
  public static final List<String> COLD_ONLY = List.of("cold");
  public static final List<String> COLD_AND_PREPARED = List.of("cold", PREPARED);

  /** Returns a workload that is in no sweep. */
  public static Workload single(
      String name,
      String title,
      String description,
      String shape,
      boolean ranked,
      List<String> methods) {
    return new Workload(name, title, description, shape, "", 0, ranked, methods);
  }

  /** Returns one point of a sweep. */
  public static Workload point(
      String name, String description, String shape, String axis, long size, List<String> methods) {
    String title = shape + ", " + axis + " " + Figures.exact(size);
    return new Workload(name, title, description, shape, axis, size, false, methods);
  }

  /** Files may have an axis too, but a smaller file does not predict the cost of a larger one. */
  public boolean isInSweep() {
    return !axis.isEmpty() && !isFile();
  }

  public boolean isFile() {
    return WorkloadFile.pathIn(name).isPresent();
  }

  public Results.WorkloadInfo info() {
    return new Results.WorkloadInfo(title, description, axis, size, shape, ranked, List.of());
  }
}
