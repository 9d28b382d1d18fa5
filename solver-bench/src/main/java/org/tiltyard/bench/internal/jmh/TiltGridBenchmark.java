package org.tiltyard.bench.internal.jmh;

import com.google.common.collect.Lists;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;
import org.openjdk.jmh.infra.BenchmarkParams;
import org.openjdk.jmh.results.RunResult;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.options.CommandLineOptionException;
import org.openjdk.jmh.runner.options.CommandLineOptions;
import org.openjdk.jmh.runner.options.Options;
import org.openjdk.jmh.runner.options.OptionsBuilder;
import org.tiltyard.api.PreparedMaze;
import org.tiltyard.api.ProblemKind;
import org.tiltyard.api.TiltSolver;
import org.tiltyard.bench.internal.workload.Problems;
import org.tiltyard.bench.internal.workload.TiltWorkloads;
import org.tiltyard.io.internal.print.Figures;
import org.tiltyard.io.internal.print.TextTable;
import org.tiltyard.model.Cell;
import org.tiltyard.model.TiltProblem;

/**
 * Is the default solver ever a bad choice? This benchmark times it beside its two rivals on small
 * and large mazes, with few and many events. Its own {@link #main} takes JMH's options, and ends
 * with a table of {@code jump}'s time divided by the faster rival's time.
 *
 * <pre>
 * java -cp benchmarks.jar org.tiltyard.bench.internal.jmh.TiltGridBenchmark -p side=10,2000
 * </pre>
 */
@Warmup(iterations = 2, time = 200, timeUnit = TimeUnit.MILLISECONDS)
@Measurement(iterations = 4, time = 50, timeUnit = TimeUnit.MILLISECONDS)
@Fork(
    value = 1,
    jvmArgsPrepend = {ForkFlags.MIN_HEAP, ForkFlags.MAX_HEAP, ForkFlags.PRE_TOUCH})
public class TiltGridBenchmark extends UsualSettings {
  /** How far apart the events are. */
  public enum Gaps {
    /** From 1 to 5 seconds, so the next tilt often ends a roll. */
    SHORT,
    /** Spread over 10^9 seconds, so a wall ends nearly every roll. */
    LONG
  }

  /**
   * One cell of the grid. JMH sorts the parameters by name and varies the last one fastest. That is
   * {@code solver}, so the rivals on a cell run one after another.
   */
  @State(Scope.Thread)
  public abstract static class Parameters {
    @Param({"10", "100", "500", "2000"})
    public int side;

    @Param({"5", "1000", "100000"})
    public int events;

    @Param public Gaps gaps;

    @Param({"open", "walls30"})
    public String shape;

    @Param("1")
    public long seed;

    @Param({"walk", "jump-plain", "jump"})
    public String solver;

    Problems<TiltProblem> makeProblems() {
      String name = shape + "-side" + side + "-events" + events;
      return TiltWorkloads.problems(gaps == Gaps.SHORT ? name + "-gap5" : name, seed);
    }
  }

  /** A solver, and problems that it has answered correctly. */
  @State(Scope.Thread)
  public static class Cold extends Parameters {
    TiltSolver subject;
    Rotation<TiltProblem> problems;

    @Setup
    public void setUp() {
      subject = SolverLookup.find(ProblemKind.TILT, solver);
      problems = Answers.checkTilts(makeProblems(), subject::solve);
    }
  }

  @Benchmark
  public Cell cold(Cold state) {
    return state.subject.solve(state.problems.next());
  }

  /** Like {@link Cold}, but with the work on the maze done before the clock starts. */
  @State(Scope.Thread)
  public static class Prepared extends Parameters {
    PreparedMaze maze;
    Rotation<TiltProblem> problems;

    @Setup
    public void setUp() {
      Problems<TiltProblem> all = makeProblems();
      maze = SolverLookup.find(ProblemKind.TILT, solver).prepare(all.onlyMaze());
      problems =
          Answers.checkTilts(
              all, each -> maze.solve(each.start(), each.timeline(), each.endTime()));
    }
  }

  @Benchmark
  public Cell prepared(Prepared state) {
    TiltProblem problem = state.problems.next();
    return state.maze.solve(problem.start(), problem.timeline(), problem.endTime());
  }

  public static void main(String[] arguments) throws CommandLineOptionException, RunnerException {
    CommandLineOptions given = new CommandLineOptions(arguments);
    // A pattern such as "cold" matches other benchmarks too, which have no place in the table.
    String others = "^(?!.*TiltGridBenchmark)";
    Options options = new OptionsBuilder().parent(given).exclude(others).build();
    System.out.println(ratios(new Runner(options).run()));
  }

  /** Returns a table with a row for each cell of the grid, the worst ratio last. */
  private static String ratios(Collection<RunResult> results) {
    Map<List<String>, Double> defaultSolverTimes = new LinkedHashMap<>();
    Map<List<String>, Double> bestRivalTimes = new HashMap<>();
    for (RunResult result : results) {
      BenchmarkParams params = result.getParams();
      List<String> cell = Lists.newArrayList(result.getPrimaryResult().getLabel());
      Stream.of("side", "events", "gaps", "shape", "seed")
          .forEach(axis -> cell.add(params.getParam(axis)));
      boolean isDefaultSolver = ProblemKind.TILT.defaultSolver().equals(params.getParam("solver"));
      (isDefaultSolver ? defaultSolverTimes : bestRivalTimes)
          .merge(cell, result.getPrimaryResult().getScore(), Math::min);
    }
    TextTable table = new TextTable("<>><<>>");
    table.addRow("method", "side", "events", "gaps", "shape", "seed", "jump / best rival");
    Map<List<String>, Double> ratios = new LinkedHashMap<>();
    defaultSolverTimes.forEach(
        (cell, time) ->
            Optional.ofNullable(bestRivalTimes.get(cell))
                .ifPresent(rival -> ratios.put(cell, time / rival)));
    for (Map.Entry<List<String>, Double> ratio :
        ratios.entrySet().stream().sorted(Map.Entry.comparingByValue()).toList()) {
      List<String> row = Lists.newArrayList(ratio.getKey());
      row.add(Figures.threeDigits(ratio.getValue()));
      table.addRow(row.toArray(String[]::new));
    }
    return "\n" + String.join("\n", table.lines());
  }
}
