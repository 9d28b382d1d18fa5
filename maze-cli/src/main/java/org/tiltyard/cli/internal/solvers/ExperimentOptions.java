package org.tiltyard.cli.internal.solvers;

import java.util.ArrayList;
import java.util.List;
import org.tiltyard.compare.internal.experiment.Experiment;
import org.tiltyard.compare.internal.experiment.SweepRange;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The options that say what {@code bench} measures, and on what. */
final class ExperimentOptions {
  @Option(names = "--quick", description = "Take under a minute, for rougher figures.")
  private boolean quick;

  @Option(names = "--count", description = "Only count operations, and time nothing.")
  private boolean countsOnly;

  @Option(
      names = "--sweep",
      paramLabel = "AXIS=FROM..TO",
      description =
          "Sweep end-time, events or side over this range, in place of the usual sweeps."
              + " Repeatable.")
  private List<String> sweeps = new ArrayList<>();

  @Mixin private WorkloadOptions workloads;

  Experiment given() {
    return workloads.experiment(quick, countsOnly, sweeps.stream().map(SweepRange::parse).toList());
  }
}
