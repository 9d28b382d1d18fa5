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

  @Option(
      names = "--shape",
      split = ",",
      paramLabel = "NAME",
      description = "The kinds of maze, such as open or corridors.")
  private List<String> shapes = new ArrayList<>();

  @Mixin private RulesOptions rules;

  @Option(
      names = "--workload",
      paramLabel = "FILE",
      description = "Also measure them on these problems. Repeatable.")
  private List<Path> files = new ArrayList<>();

  Experiment given() {
    return new Experiment(
        quick,
        countsOnly,
        files.stream().distinct().toList(),
        sweeps.stream().map(SweepRange::parse).toList(),
        shapes.stream().map(String::strip).toList(),
        rules.isGiven() ? Optional.of(rules.overUsual()) : Optional.empty());
  }
}
