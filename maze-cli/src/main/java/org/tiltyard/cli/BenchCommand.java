package org.tiltyard.cli;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import org.tiltyard.api.Discovered;
import org.tiltyard.api.ProblemKind;
import org.tiltyard.api.Solver;
import org.tiltyard.api.Solvers;
import org.tiltyard.bench.internal.BenchResult;
import org.tiltyard.bench.internal.ChaseBench;
import org.tiltyard.bench.internal.Effort;
import org.tiltyard.bench.internal.TiltBench;
import org.tiltyard.io.internal.WholeFiles;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
    name = "bench",
    description = "Check the solvers' answers, then time them with JMH.",
    footer = {
      "  tiltyard bench --quick",
      "  tiltyard bench --problem chase --quick",
      "  tiltyard bench --plugins my.jar --solver mine,jump"
    })
final class BenchCommand implements Callable<Integer> {
  private final Terminal terminal;

  @Option(names = "--problem", paramLabel = "P", description = "tilt or chase. Default: tilt.")
  private ProblemKind<?> problem = ProblemKind.TILT;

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
    BenchResult result = compare(plugins.load(terminal), quick ? Effort.QUICK : Effort.FULL);
    Path file = out.resolve("jmh.json");
    try {
      WholeFiles.write(file, result.jmhJson());
      terminal.tell("wrote " + file);
    } finally {
      terminal.print(result.lines());
    }
    return result.anyFailed() ? ExitStatus.WRONG_SOLVER : ExitStatus.ANSWER;
  }

  private BenchResult compare(Solvers solvers, Effort effort) throws IOException {
    if (problem == ProblemKind.CHASE) {
      return new ChaseBench(effort, plugins.paths(), terminal::tell)
          .compare(ready(solvers, ProblemKind.CHASE));
    }
    return new TiltBench(effort, plugins.paths(), terminal::tell)
        .compare(ready(solvers, ProblemKind.TILT));
  }

  /** Returns the chosen solvers, once it is clear that the results can be saved. */
  private <S extends Solver> List<Discovered<S>> ready(Solvers solvers, ProblemKind<S> kind)
      throws IOException {
    List<Discovered<S>> chosen =
        PluginOptions.choose(solvers, kind, names.isEmpty() ? List.of(Solvers.ALL) : names);
    WholeFiles.prepareFolder(out);
    return chosen;
  }
}
