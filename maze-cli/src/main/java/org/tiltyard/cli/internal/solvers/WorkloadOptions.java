package org.tiltyard.cli.internal.solvers;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.tiltyard.cli.internal.options.CommandInputs;
import org.tiltyard.cli.internal.options.RulesOptions;
import org.tiltyard.compare.internal.experiment.Experiment;
import org.tiltyard.compare.internal.experiment.ProblemFiles;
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
      paramLabel = "PATH",
      description =
          "Measure on this file, the files in this folder, or those that match a pattern such as"
              + " ice/*.txt, in place of generated mazes. Repeatable.")
  private List<Path> files = new ArrayList<>();

  /**
   * Takes the problem files out of a command's arguments, and returns the solutions that are left.
   * A shell turns a pattern into many arguments, of which only the first follows --workload.
   */
  List<Path> takeFilesFrom(List<Path> arguments) {
    List<Path> data =
        arguments.stream()
            .filter(path -> Files.exists(path) && !CommandInputs.holdsCode(path))
            .toList();
    if (files.isEmpty() && ProblemFiles.problemsIn(data).isEmpty()) {
      return arguments;
    }
    files.addAll(data);
    return arguments.stream().filter(path -> !data.contains(path)).toList();
  }

  boolean isGiven() {
    return !shapes.isEmpty() || !files.isEmpty() || rules.isGiven();
  }

  Experiment experiment(boolean quick, boolean countsOnly, List<SweepRange> sweeps) {
    return new Experiment(
        quick,
        countsOnly,
        List.copyOf(files),
        sweeps,
        shapes.stream().map(String::strip).toList(),
        rules.isGiven() ? Optional.of(rules.overUsual()) : Optional.empty());
  }
}
