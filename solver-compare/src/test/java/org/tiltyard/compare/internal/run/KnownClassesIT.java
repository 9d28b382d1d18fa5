package org.tiltyard.compare.internal.run;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.collect.Lists;
import com.google.common.collect.Maps;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.tiltyard.api.ProblemKind;
import org.tiltyard.compare.internal.experiment.Experiment;
import org.tiltyard.compare.internal.experiment.SweepRange;
import org.tiltyard.compare.internal.results.Growth;
import org.tiltyard.compare.internal.results.GrowthClass;
import org.tiltyard.compare.internal.results.Results;
import org.tiltyard.runner.internal.ResourceLimits;
import org.tiltyard.runner.internal.catalog.SolverCatalog;
import org.tiltyard.runner.internal.process.SolverIdentity;
import org.tiltyard.runner.internal.process.SolverProcesses;

/** Real solvers of known class, counted on the workloads that a sweep makes. */
class KnownClassesIT {
  private record Known(String name, String sweep, String work, GrowthClass right) {}

  private static final String FIXED = "for (int i = 0; i < 100_000; i++) sum += i;";
  private static final List<Known> SOLVERS =
      List.of(
          new Known("Constant", "end-time=1e3..1e6", "", GrowthClass.CONSTANT),
          new Known(
              "Halving",
              "end-time=1e3..1e6",
              FIXED + "for (long t = p.endTime(); t > 0; t /= 2) sum++;",
              GrowthClass.LOGARITHMIC),
          new Known(
              "Stepping",
              "end-time=1e3..1e6",
              FIXED + "for (long t = 0; t < p.endTime(); t++) sum++;",
              GrowthClass.LINEAR),
          new Known("Walking", "events=100..1e4", FIXED, GrowthClass.LINEAR),
          new Known(
              "Sorting",
              "events=100..1e4",
              "var all = new java.util.TreeSet<Long>(); for (int e = 0; e < p.eventCount(); e++)"
                  + " all.add(p.timeline().time(e));",
              GrowthClass.LINEARITHMIC),
          new Known(
              "Searching",
              "events=30..1000",
              FIXED
                  + "var all = new java.util.ArrayList<Long>(); for (int e = 0; e < p.eventCount();"
                  + " e++) if (!all.contains(p.timeline().time(e))) all.add(p.timeline().time(e));",
              GrowthClass.QUADRATIC));

  @Test
  void countsNameEachClassUnderTwentySeeds(@TempDir Path folder) throws Exception {
    for (Known solver : SOLVERS) {
      Files.writeString(
          folder.resolve(solver.name() + ".java"),
          "import org.tiltyard.model.*; public class %1$s implements org.tiltyard.api.TiltSolver { public String name() { return \"%1$s\"; } public Cell solve(TiltProblem p) { long sum = 0; %2$s %3$s } }"
              .formatted(solver.name(), solver.work(), BenchRunIT.RIGHT));
    }
    List<String> misnamed = new ArrayList<>();
    try (SolverCatalog catalog = new SolverCatalog(ResourceLimits.GENEROUS, ProblemKind.TILT);
        SolverProcesses process =
            new SolverProcesses(ResourceLimits.GENEROUS, SolverProcesses.Purpose.COUNTING)) {
      Map<String, SolverIdentity> identities =
          Maps.uniqueIndex(catalog.addPath(folder).get(0).solvers(), SolverIdentity::name);
      for (int seed = 0; seed < 20; seed++) {
        for (Known solver : SOLVERS) {
          List<Growth.Point> points = count(solver, identities.get(solver.name()), process, seed);
          Optional<GrowthClass> named = Growth.ofCounts(points).growthClass();
          if (!named.equals(Optional.of(solver.right()))) {
            misnamed.add(
                solver.name()
                    + " under seed "
                    + seed
                    + " as "
                    + named
                    + ": "
                    + Lists.transform(points, point -> (long) point.cost()));
          }
        }
      }
    }

    assertThat(misnamed).isEmpty();
  }

  private static List<Growth.Point> count(
      Known known, SolverIdentity identity, SolverProcesses process, long seed) {
    Experiment experiment =
        new Experiment(
            false,
            true,
            List.of(),
            List.of(SweepRange.parse(known.sweep())),
            List.of(),
            Optional.empty());
    BenchPlan plan = BenchPlan.of(ProblemKind.TILT, experiment, seed, Profilers.NONE);
    ResultsCollector collector = new ResultsCollector(plan, "");
    collector.enter(new Results.Entrant(known.name(), "AC", "", true, "java"));

    new CountRun(plan, collector).count(identity, process, List.of(plan.workloads()));

    Results results = collector.results();
    return Lists.transform(
        results.workloads(),
        load ->
            new Growth.Point(
                load.size(), results.count(load.title(), known.name()).orElseThrow().operations()));
  }
}
