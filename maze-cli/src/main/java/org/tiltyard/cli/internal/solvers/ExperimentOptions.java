package org.tiltyard.cli.internal.solvers;

import java.util.ArrayList;
import java.util.List;
import org.tiltyard.compare.internal.experiment.Experiment;
import org.tiltyard.compare.internal.experiment.SweepRange;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The options that say what {@code bench} measures, and on what. */
final class ExperimentOptions {
  @Option(
      names = "--quick",
      description =
          "Take under a minute, for rougher figures. It runs fewer shapes and sweeps, and one"
              + " JVM for each figure, which gives no interval.")
  private boolean quick;

  @Option(names = "--count", description = "Only count operations, and time nothing.")
  private boolean countsOnly;

  @Option(
      names = "--sweep",
      paramLabel = "AXIS=FROM..TO",
      description =
          "Sweep end-time (1 to 1e18), events (1 to 1e6) or side (2 to 4096) over this range in 5"
              + " to 10 sizes, in place of the usual sweeps. A route has only side. Repeatable.")
  private List<String> sweeps = new ArrayList<>();

  @Mixin private WorkloadOptions workloads;

  Experiment given() {
    return workloads.experiment(quick, countsOnly, sweeps.stream().map(SweepRange::parse).toList());
  }
}
