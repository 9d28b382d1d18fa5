package org.tiltyard.cli.internal.solvers;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.tiltyard.cli.internal.options.RulesOptions;
import org.tiltyard.compare.internal.experiment.Experiment;
import org.tiltyard.compare.internal.experiment.SweepRange;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The options that say on which problems solvers are measured. */
final class WorkloadOptions {
  @Option(
      names = "--shape",
      split = ",",
      paramLabel = "NAME",
      description =
          "The kinds of maze. Tilt has open, walls5, walls30 and corridors. A route has open,"
              + " ice, sparse, dense and corridors.")
  private List<String> shapes = new ArrayList<>();

  @Mixin private RulesOptions rules;

  @Option(
      names = "--workload",
      paramLabel = "FILE",
      description = "Measure on the problems in this file. Repeatable.")
  private List<Path> files = new ArrayList<>();

  Experiment experiment(boolean quick, boolean countsOnly, List<SweepRange> sweeps) {
    return new Experiment(
        quick,
        countsOnly,
        files.stream().distinct().toList(),
        sweeps,
        shapes.stream().map(String::strip).toList(),
        rules.isGiven() ? Optional.of(rules.overUsual()) : Optional.empty());
  }
}
