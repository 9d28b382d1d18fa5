package org.tiltyard.cli.internal.solvers;

import static java.util.stream.Collectors.joining;

import com.google.common.collect.Lists;
import com.google.errorprone.annotations.CanIgnoreReturnValue;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.stream.IntStream;
import me.tongfei.progressbar.ProgressBar;
import org.jspecify.annotations.Nullable;
import org.tiltyard.api.ProblemKind;
import org.tiltyard.cli.internal.options.CommandInputs;
import org.tiltyard.cli.internal.options.Converters;
import org.tiltyard.cli.internal.options.PluginOptions;
import org.tiltyard.cli.internal.terminal.CommandFailure;
import org.tiltyard.cli.internal.terminal.ExitStatus;
import org.tiltyard.cli.internal.terminal.ProgressBars;
import org.tiltyard.cli.internal.terminal.Terminal;
import org.tiltyard.compare.internal.experiment.BenchPlan;
import org.tiltyard.compare.internal.experiment.Experiment;
import org.tiltyard.compare.internal.experiment.Profilers;
import org.tiltyard.compare.internal.experiment.SweepRange;
import org.tiltyard.compare.internal.report.BenchReport;
import org.tiltyard.compare.internal.results.Results;
import org.tiltyard.compare.internal.results.ResultsFile;
import org.tiltyard.compare.internal.run.BenchRun;
import org.tiltyard.compare.internal.run.ResultsCollector;
import org.tiltyard.compare.internal.timing.MachineLock;
import org.tiltyard.io.internal.output.OutputFolder;
import org.tiltyard.io.internal.print.Printable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(
    name = "bench",
    description =
        "Judge the solvers, count their operations, time them with JMH, and write a report.",
    footer = {
      "  tiltyard bench --quick",
      "  tiltyard bench --quick Mine.java --solver mine,jump",
      "  tiltyard bench --count First.java second.py --sweep events=100..1e5",
      "  tiltyard bench --count --problem route --solver bfs,astar --workload puzzles",
      "  tiltyard bench --quick --problem chase",
      "  tiltyard bench --from bench-results/results.json --baseline old.json"
    })
public final class BenchCommand implements Callable<Integer> {
  private final Terminal terminal;

  @Parameters(
      paramLabel = "SOLUTION",
      description = "More solvers, in any form that check takes. A file of problems is a workload.")
  private List<Path> solutions = new ArrayList<>();

  @Option(
      names = "--problem",
      paramLabel = "P",
      completionCandidates = Converters.ProblemNames.class,
      description = "One of ${COMPLETION-CANDIDATES}. The chase adds a tournament. Default: tilt.")
  private ProblemKind<?> problem = ProblemKind.TILT;

  @Option(
      names = "--solver",
      split = ",",
      paramLabel = "NAME",
      description =
          "The solvers to compare, beside each SOLUTION that has none of them. Default: all, but"
              + " the textbook planners are timed only on ice, steerCells and your files, and a"
              + " --quick sweep times only naive, jump and your own solvers.")
  private List<String> names = new ArrayList<>();

  @Option(
      names = "--exec",
      paramLabel = "COMMAND",
      description =
          "Also time a program that answers each JSON line with a line. It is not counted,"
              + " and its time includes its reading and writing. Repeatable.")
  private List<String> commands = new ArrayList<>();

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
  @Spec private CommandSpec spec;

  @Option(
      names = "--out",
      paramLabel = "DIR",
      description = "Where the report goes. Default: bench-results.")
  private Path out = Path.of("bench-results");

  @Option(names = "--title", paramLabel = "TEXT", description = "The report's title.")
  private String title = "";

  @Option(names = "--author", paramLabel = "NAME", description = "Who hands the report in.")
  private String author = "";

  @Option(
      names = "--baseline",
      paramLabel = "FILE",
      description =
          "An earlier results.json to compare with. Operations are compared exactly, memory beyond"
              + " its noise, and times beyond their intervals and the drift between the runs.")
  private @Nullable Path baselineFile;

  @Option(
      names = "--from",
      paramLabel = "FILE",
      description = "Measure nothing, and make the report from this results.json.")
  private @Nullable Path from;

  @Option(
      names = "--seed",
      paramLabel = "N",
      description = "Fixes the workloads. Default: 1, so that runs can be compared.")
  private long seed = 1;

  @Option(
      names = {"--prof", "--profiler"},
      paramLabel = "NAME",
      description =
          "Attach a JMH profiler, such as stack, and write profiles.txt. It may have options,"
              + " as in stack:lines=5. Profiled times are longer. Repeatable.")
  private List<String> profilers = new ArrayList<>();

  @Option(names = "--json", description = "Print the results as one JSON object.")
  private boolean json;

  @Mixin private PluginOptions plugins;

  public BenchCommand(Terminal terminal) {
    this.terminal = terminal;
  }

  @Override
  public Integer call() throws IOException {
    Optional<Results> baseline =
        baselineFile == null ? Optional.empty() : Optional.of(ResultsFile.read(baselineFile));
    Results results;
    if (from != null) {
      if (!solutions.isEmpty()
          || !names.isEmpty()
          || !commands.isEmpty()
          || !sweeps.isEmpty()
          || workloads.isGiven()) {
        throw CommandFailure.badInput(
            "--from reports the whole of a stored run; leave out the solvers and the workloads, or"
                + " measure again without it");
      }
      results = ResultsFile.read(from);
      report(openFolder(), results, baseline, update -> {});
    } else {
      results = measure(baseline);
    }
    return results.solvers().stream().allMatch(Results.Entrant::passed)
        ? ExitStatus.ANSWER
        : ExitStatus.WRONG_SOLVER;
  }

  @CanIgnoreReturnValue
  private ResultsFolder openFolder() throws IOException {
    return new ResultsFolder(out, Optional.ofNullable(from), CommandInputs.of(spec), terminal);
  }

  private void report(
      ResultsFolder folder,
      Results results,
      Optional<Results> baseline,
      OutputFolder.Contents jmhFiles)
      throws IOException {
    BenchReport report = new BenchReport(results, baseline, title, author);
    try {
      folder.write(results, report, jmhFiles);
      terminal.tell("\nwrote " + out.resolve("report.html") + " and the files beside it");
    } finally {
      terminal.print(json ? List.of(ResultsFile.toJson(results).strip()) : report.toText());
    }
  }

  @SuppressWarnings("try") // The lock only needs to be held.
  private Results measure(Optional<Results> baseline) throws IOException {
    List<Path> sources = workloads.takeFilesFrom(solutions);
    Experiment experiment =
        workloads.experiment(quick, countsOnly, sweeps.stream().map(SweepRange::parse).toList());
    BenchPlan plan = BenchPlan.of(problem, experiment, seed, Profilers.parse(profilers));
    tellOfFiles(terminal, plan);
    ResultsCollector collector = new ResultsCollector(plan, commandLine(), title, author);
    // A folder that cannot be used is refused before anything is measured.
    openFolder();
    long lastWritten = lastWritten();

    try (BenchRun run = new BenchRun(plan, collector)) {
      run.enter(sources, plugins.paths(), commands, Lists.transform(names, String::strip));
      try (MachineLock lock = countsOnly ? null : awaitMachine(terminal)) {
        Thread onInterrupt = new Thread(() -> keepPartial(lastWritten, collector, baseline));
        terminal.tell("judging the solvers, then measuring them");
        Runtime.getRuntime().addShutdownHook(onInterrupt);
        try (ProgressBar bar = ProgressBars.open(terminal, "measuring", 1)) {
          run.run((done, total) -> bar.maxHint(total).stepTo(done));
        } finally {
          Runtime.getRuntime().removeShutdownHook(onInterrupt);
        }
        report(
            openUnlessTaken(lastWritten), collector.results(), baseline, collector::writeJmhFiles);
      }
    }
    return collector.results();
  }

  static void tellOfFiles(Terminal terminal, BenchPlan plan) {
    plan.notes().forEach(note -> terminal.tell("tiltyard: " + note));
    plan.unread()
        .forEach(why -> terminal.tell("tiltyard: warning: left out " + Printable.line(why)));
  }

  static MachineLock awaitMachine(Terminal terminal) throws IOException {
    return new MachineLock(
        seconds ->
            terminal.tell(
                "another benchmark is running; waiting for it"
                    + (seconds == 0 ? "" : " (" + seconds + " s so far)")));
  }

  private long lastWritten() {
    return out.resolve(ResultsFolder.RESULTS).toFile().lastModified();
  }

  /** Another run may have written its results there since this one began. */
  private ResultsFolder openUnlessTaken(long lastWritten) throws IOException {
    if (lastWritten() != lastWritten) {
      out = freeFolderBeside(out);
    }
    return openFolder();
  }

  /** Returns the command as it was given, quoted for a shell. */
  private String commandLine() {
    return spec.root().commandLine().getParseResult().originalArgs().stream()
        .map(word -> word.matches("[\\w.,:=/+-]+") ? word : "'" + word.replace("'", "'\\''") + "'")
        .collect(joining(" ", "tiltyard ", ""));
  }

  private static Path freeFolderBeside(Path folder) {
    Path whole = folder.toAbsolutePath().normalize();
    return IntStream.iterate(2, copy -> copy + 1)
        .mapToObj(copy -> whole.resolveSibling(whole.getFileName() + "-" + copy))
        .filter(Files::notExists)
        .findFirst()
        .orElseThrow();
  }

  /** With nothing measured yet, an earlier report is worth more than an empty one. */
  private void keepPartial(
      long lastWritten, ResultsCollector collector, Optional<Results> baseline) {
    Results results = collector.results();
    try {
      if (!results.measurements().isEmpty() || !results.counts().isEmpty()) {
        openUnlessTaken(lastWritten)
            .write(
                results,
                new BenchReport(results, baseline, title, author),
                collector::writeJmhFiles);
        terminal.tell("\ninterrupted; what was measured is in " + out);
      }
    } catch (IOException e) {
      terminal.tell("\ntiltyard: " + e.getMessage());
    }
  }
}
