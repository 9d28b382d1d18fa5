package org.tiltyard.cli;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import org.tiltyard.api.Discovered;
import org.tiltyard.api.ProblemKind;
import org.tiltyard.api.Solvers;
import org.tiltyard.api.TiltSolver;
import org.tiltyard.bench.internal.BenchRun;
import org.tiltyard.bench.internal.Comparison;
import org.tiltyard.bench.internal.Effort;
import org.tiltyard.bench.internal.Workload;
import org.tiltyard.io.internal.WholeFiles;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
    name = "bench",
    description = "Check the solvers' answers, then time them with JMH.",
    footer = {"  tiltyard bench --quick", "  tiltyard bench --plugins my.jar --solver mine,jump"})
final class BenchCommand implements Callable<Integer> {
  private final Terminal terminal;

  @Option(names = "--problem", paramLabel = "P", description = "The problem: tilt.")
  private String problem = ProblemKind.TILT.name();

  @Option(
      names = "--solver",
      split = ",",
      paramLabel = "NAME",
      description = "The solvers to compare. Default: all.")
  private List<String> names = new ArrayList<>();

  @Option(names = "--quick", description = "Take under a minute, for rougher figures.")
  private boolean quick;

  @Option(
      names = "--out",
      paramLabel = "DIR",
      description = "Where to write jmh.json. Default: bench-results.")
  private Path out = Path.of("bench-results");

  @Mixin private PluginOptions plugins;

  BenchCommand(Terminal terminal) {
    this.terminal = terminal;
  }

  @Override
  public Integer call() throws IOException {
    if (!problem.equalsIgnoreCase(ProblemKind.TILT.name())) {
      throw CommandFailure.badInput(
          "there are no benchmarks for \"" + problem + "\"; the known problem is tilt");
    }
    List<Discovered<TiltSolver>> solvers =
        PluginOptions.choose(
            plugins.load(terminal),
            ProblemKind.TILT,
            names.isEmpty() ? List.of(Solvers.ALL) : names);
    WholeFiles.prepareFolder(out);
    Comparison comparison =
        new BenchRun(quick ? Effort.QUICK : Effort.FULL, plugins.paths(), terminal::tell)
            .compare(solvers, List.of(Workload.values()));
    Path file = out.resolve("jmh.json");
    try {
      WholeFiles.write(file, comparison.jmhJson());
      terminal.tell("wrote " + file);
    } finally {
      terminal.print(comparison.toText(ProblemKind.TILT.defaultSolver()));
    }
    return comparison.anyFailed() ? ExitStatus.WRONG_SOLVER : ExitStatus.ANSWER;
  }
}
