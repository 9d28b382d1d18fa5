package org.tiltyard.compare.internal.run;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import com.fasterxml.jackson.databind.ObjectMapper;
import com.google.common.collect.Lists;
import com.google.common.collect.Streams;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.tiltyard.compare.internal.balls.BallsCatalog;
import org.tiltyard.compare.internal.experiment.BenchPlan;
import org.tiltyard.compare.internal.experiment.Experiment;
import org.tiltyard.compare.internal.experiment.Profilers;
import org.tiltyard.compare.internal.experiment.Workload;
import org.tiltyard.compare.internal.report.BenchReport;
import org.tiltyard.compare.internal.results.Results;
import org.tiltyard.compare.internal.results.ResultsFile;
import org.tiltyard.compare.internal.tilt.TiltCatalog;
import org.tiltyard.contract.PluginBuilder;
import org.tiltyard.io.internal.output.Inputs;
import org.tiltyard.io.internal.output.OutputFolder;
import org.tiltyard.model.InvalidProblemException;
import org.tiltyard.runner.internal.sandbox.Runtimes;

/** Real forks, on workloads so small that each takes little more than a JVM's start. */
class BenchRunIT {
  static final String RIGHT =
      """
      Cell ball = p.start();
      for (int e = 0; e < p.eventCount(); e++) {
        Direction way = p.timeline().tilt(e).direction().orElse(null);
        for (long s = p.duration(e); way != null && s > 0 && p.maze().canStep(ball, way); s--) {
          ball = ball.step(way);
        }
      }
      return ball;
      """;

  /** The judge has no maze of 201 or 202 rows, so these solvers pass it and then misbehave. */
  private static final Workload FIRST = single("open-side201-events5", true);

  private static final Duration AMPLE = Duration.ofMinutes(5);

  @TempDir Path folder;

  private static Workload single(String name, boolean ranked) {
    return new Workload(name, name, "", "open", "", 0, ranked, List.of("cold"));
  }

  private static Workload point(int side) {
    String name = "open-side" + side + "-events5";
    return new Workload(name, "side " + side, "", "open", "side", side, false, List.of("cold"));
  }

  private Path plugin(String file, String name, String firstStatement) throws IOException {
    return new PluginBuilder(folder.resolve(file))
        .addSolver("Mine", name, firstStatement + RIGHT, "static class Own extends Error {}")
        .jar();
  }

  private static BenchPlan plan(
      Duration callBudget, Duration forkLimit, Profilers profilers, Workload... workloads) {
    return new BenchPlan(
        new TiltCatalog(),
        new Experiment(true, false, List.of(), List.of(), List.of(), Optional.empty()),
        1,
        List.of(workloads),
        List.of(),
        List.of(),
        callBudget,
        forkLimit,
        profilers);
  }

  private Results run(BenchPlan plan, List<Path> plugins, String... names) throws IOException {
    ResultsCollector collector = new ResultsCollector(plan, "", "", "");
    try (BenchRun run = new BenchRun(plan, collector)) {
      run.enter(List.of(), plugins, List.of(), List.of(names));
      run.run((done, total) -> {});
    }
    new OutputFolder(folder, List.of(), Inputs.NONE, line -> {}).update(collector::writeJmhFiles);
    return collector.results();
  }

  private List<String> jmhEntries() throws IOException {
    return Streams.stream(new ObjectMapper().readTree(folder.resolve("jmh.json").toFile()))
        .map(
            entry ->
                entry.get("benchmark").asText().replaceFirst(".*\\.jmh\\.", "")
                    + " "
                    + entry.at("/params/solver").asText()
                    + " "
                    + entry.at("/params/workload").asText())
        .map(String::strip)
        .toList();
  }

  @Test
  void jmhHasOneEntryForEachMeasurementUnderNamesWithoutSpaces() throws IOException {
    Workload both =
        new Workload(FIRST.name(), "both", "", "open", "", 0, true, List.of("cold", "prepared"));
    BenchPlan plan =
        plan(AMPLE, AMPLE, Profilers.parse(List.of("stack:lines=1")), both, point(201));

    Results results = run(plan, List.of(plugin("a b,c", "jump", "")), "jump", "a b,c.jar:jump");

    assertThat(jmhEntries())
        .containsExactly(
            "FloorBenchmark.dependentLoads",
            "TiltBenchmark.cold jump open-side201-events5",
            "TiltBenchmark.cold a%20b%2Cc.jar:jump open-side201-events5",
            "TiltBenchmark.prepared jump open-side201-events5");
    assertThat(results.time("side 201", "a b,c.jar:jump", "cold"))
        .isPresent()
        .isEqualTo(results.time("both", "a b,c.jar:jump", "cold"));
    assertThat(results.find("both", "a b,c.jar:jump", "prepared")).isEmpty();
    assertThat(folder.resolve("profiles.txt"))
        .content()
        .contains("# jump on open-side201-events5, prepared", "Stack profiler");
  }

  @Test
  void aSolverThatFailsInAForkLosesAllItsTimes() throws IOException {
    String inFork = "System.getProperty(\"sun.java.command\").contains(\"ForkedMain\") && ";
    List<Path> plugins =
        List.of(
            plugin(
                "late",
                "late",
                "if (" + inFork + "p.maze().rows() == 202) return new Cell(-1, 0);"),
            plugin(
                "thrower",
                "thrower",
                "if (" + inFork + "p.maze().rows() == 201) throw new Own();"));

    Results results =
        run(plan(AMPLE, AMPLE, Profilers.NONE, FIRST, point(202)), plugins, "late", "thrower");

    assertThat(results.solvers()).extracting(Results.Entrant::verdict).containsExactly("WA", "RTE");
    assertThat(results.solvers().get(0).detail()).startsWith("side 202, cold: it answered [-1, 0]");
    assertThat(results.solvers().get(1).detail()).contains("it threw Mine$Own");
    assertThat(results.measurements()).isEmpty();
    assertThat(jmhEntries()).containsExactly("FloorBenchmark.dependentLoads");
  }

  @Test
  void theWatchdogEndsAHangAndTheSweepStopsThere() throws IOException {
    Path hanging = plugin("hanging", "hanging", "while (p.maze().rows() == 201) {}");
    BenchPlan plan = plan(AMPLE, Duration.ofSeconds(1), Profilers.NONE, point(201), point(202));

    Results results = run(plan, List.of(hanging), "hanging");

    assertThat(results.passedSolvers()).containsExactly("hanging");
    assertThat(results.measurements())
        .extracting(Results.Measurement::note)
        .containsExactly("stopped after 1 s", "not run: a smaller size was too slow");
    assertThat(ProcessHandle.current().children())
        .noneMatch(child -> child.info().commandLine().orElse("").contains("-Xmx512m"));
  }

  @Test
  void aCallPastTheBudgetSparesTheSolverTheOtherRankedWorkloads() throws IOException {
    BenchPlan plan =
        plan(Duration.ofNanos(1), AMPLE, Profilers.NONE, FIRST, single("open-events5", true));

    Results results = run(plan, List.of(), "walk");

    assertThat(results.measurements())
        .extracting(Results.Measurement::note)
        .containsExactly("", "not run: too slow on open-side201-events5");
  }

  @Test
  void aSolverThatIsSkippedForItsOwnEstimateIsToldSoAndTimedOnTheNextWorkload() throws IOException {
    BenchPlan plan =
        new BenchPlan(
            new BallsCatalog(),
            new Experiment(true, false, List.of(), List.of(), List.of(), Optional.empty()),
            1,
            List.of(single("dish-side5", true), single("dish-side5-rounds2", true)),
            List.of(),
            List.of(),
            AMPLE,
            AMPLE,
            Profilers.NONE);

    Results results = run(plan, List.of(), "naive");

    assertThat(results.measurements())
        .extracting(Results.Measurement::note)
        .containsExactly(
            "skipped, since by its own estimate of steps it would take a minute or more", "");
  }

  @Test
  void aSolverThatKeepsStateHasOneCountForAWorkloadAndNoColdTime() throws IOException {
    Path caching =
        new PluginBuilder(folder.resolve("caching"))
            .addSolver(
                "Mine",
                "caching",
                "if (!isBuilt) for (int cell = 0; cell < p.maze().cellCount(); cell++) isBuilt ="
                    + " true;"
                    + RIGHT,
                "static boolean isBuilt;")
            .jar();
    List<Workload> workloads = Lists.newArrayList(single("open-even-side160-events10", true));
    for (int side = 20; side <= 320; side *= 2) {
      workloads.add(
          new Workload(
              "open-even-side" + side + "-events10",
              "side " + side,
              "",
              "open",
              "maze side",
              side,
              false,
              side == 20 ? List.of("cold") : List.of()));
    }

    Results results =
        run(
            plan(AMPLE, AMPLE, Profilers.NONE, workloads.toArray(Workload[]::new)),
            List.of(caching),
            "caching");

    assertThat(results.count("side 160", "caching").orElseThrow().operations())
        .isEqualTo(results.counts().get(0).operations());
    assertThat(results.growth())
        .singleElement()
        .matches(found -> found.work().growthClass().equals("O(n^2)"));
    assertThat(results.measurements()).extracting(Results.Measurement::mode).containsOnly("warm");
    Path stored = Files.writeString(folder.resolve("results.json"), ResultsFile.toJson(results));
    assertThat(ResultsFile.read(stored)).isEqualTo(results);
    assertThat(
            String.join(" ", new BenchReport(results, Optional.empty(), "", "").toText())
                .replaceAll(" +", " "))
        .contains(
            "caching: O(E*S + S^2)",
            "It keeps state between calls: a call on",
            "not ranked, since it keeps state");
  }

  @Test
  void aSolverOfAnotherProblemIsNamedAsThat() throws IOException {
    Path planner =
        new PluginBuilder(folder.resolve("planner"))
            .addClass(
                "Mine",
                "RoutePlanner",
                "public String name() { return \"mine\"; } public java.util.Optional<Route>"
                    + " plan(RouteProblem p) { return null; }")
            .jar();

    assertThatThrownBy(() -> run(plan(AMPLE, AMPLE, Profilers.NONE), List.of(planner), "mine"))
        .hasMessageContaining("add --problem route");
  }

  @Test
  void anUnknownProfilerIsRefusedWithTheKnownOnes() {
    assertThatThrownBy(() -> Profilers.parse(List.of("stak")))
        .isInstanceOf(InvalidProblemException.class)
        .hasMessageContainingAll("\"stak\"", "stack:", "gc:");
  }

  @Test
  void pythonAndAPlainProgramAreTimedInTheirOwnProcessesAndMarked() throws IOException {
    assumeTrue(!Runtimes.onPath("python3").isEmpty());
    Path python = Path.of("../examples/exec-solver.py");
    BenchPlan plan = plan(AMPLE, AMPLE, Profilers.NONE, FIRST);
    ResultsCollector collector = new ResultsCollector(plan, "", "", "");

    try (BenchRun run = new BenchRun(plan, collector)) {
      run.enter(
          List.of(python), List.of(), List.of("python3 " + python), List.of("exec-solver.py"));
      run.run((done, total) -> {});
    }

    assertThat(collector.results().measurements())
        .hasSize(2)
        .allMatch(each -> each.time().isPresent() && each.note().equals("not JMH"));
    assertThat(collector.results().counts()).singleElement().matches(Results.Count::isTaken);
  }
}
