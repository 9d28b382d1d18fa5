package org.tiltyard.compare.toy;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.tiltyard.compare.internal.experiment.BenchPlan;
import org.tiltyard.compare.internal.experiment.Experiment;
import org.tiltyard.compare.internal.experiment.Profilers;
import org.tiltyard.compare.internal.experiment.SweepRange;
import org.tiltyard.compare.internal.report.BenchReport;
import org.tiltyard.compare.internal.run.BenchRun;
import org.tiltyard.compare.internal.run.ResultsCollector;
import org.tiltyard.io.TextInput;
import org.tiltyard.judge.internal.Judge;
import org.tiltyard.judge.internal.Referee;
import org.tiltyard.judge.internal.Referees;
import org.tiltyard.judge.internal.Report;
import org.tiltyard.model.Maze;
import org.tiltyard.model.RouteRules;
import org.tiltyard.runner.internal.Confinement;
import org.tiltyard.runner.internal.ResourceLimits;
import org.tiltyard.runner.internal.Verdict;

/** The tools serve a problem that none of them names. */
class ToyProblemIT {
  @TempDir Path folder;

  /** With a margin of 1, the solver overlooks the last column. */
  private Path solver(int margin) throws IOException {
    return Files.writeString(
        folder.resolve("Mine.java"),
        """
        public class Mine implements org.tiltyard.compare.toy.BlockCounter {
          public String name() { return "mine"; }
          public int count(org.tiltyard.model.Maze maze) {
            int blocks = 0;
            for (int row = 0; row < maze.rows(); row++)
              for (int col = 0; col < maze.cols() - %d; col++) blocks += maze.isOpen(row, col) ? 0 : 1;
            return blocks;
          }
        }
        """
            .formatted(margin));
  }

  private Report judge(Path solver) throws IOException {
    Referee referee = Referees.of(BlockCounter.Kind.get(), 1, List.of());
    Judge judge =
        new Judge(referee, referee.usualGroups(), new ResourceLimits(60, 256, Confinement.USUAL));
    return judge.judge("mine", List.of(solver)).get(0);
  }

  @Test
  void aRightSolverPassesAndAWrongOneGetsTheSmallestCase() throws IOException {
    assertThat(judge(solver(0)).verdict()).isEqualTo(Verdict.AC);

    Report wrong = judge(solver(1));

    assertThat(wrong.verdict()).isEqualTo(Verdict.WA);
    Maze shrunk = new BlocksType().read(TextInput.of("the case", wrong.counterexample())).get(0);
    assertThat(shrunk.cellCount()).isLessThanOrEqualTo(4);
    assertThat(wrong.explanation()).contains("  it answered 0, not 1");
  }

  @Test
  void itsSolversAreCountedAndReported() throws IOException {
    BenchPlan plan =
        BenchPlan.of(
            BlockCounter.Kind.get(),
            new Experiment(true, true, List.of(), List.of(), List.of(), Optional.empty()),
            1,
            Profilers.NONE);
    ResultsCollector collector = new ResultsCollector(plan, "", "", "");
    try (BenchRun run = new BenchRun(plan, collector)) {
      run.enter(List.of(solver(0)), List.of(), List.of(), List.of());
      run.run((done, total) -> {});
    }

    assertThat(collector.results().growth())
        .singleElement()
        .matches(found -> found.work().growthClass().equals("O(n^2)"));
    assertThat(new BenchReport(collector.results(), Optional.empty(), "", "").toText())
        .contains("The blocks solvers compared", "mine gives right answers");
  }

  @Test
  void whatItsCatalogDoesNotOfferIsRefusedByName() {
    Map.of(
            "solvers for blocks cannot be timed",
                new Experiment(true, false, List.of(), List.of(), List.of(), Optional.empty()),
            "blocks has no side to sweep",
                new Experiment(
                    true,
                    true,
                    List.of(),
                    List.of(SweepRange.parse("side=2..9")),
                    List.of(),
                    Optional.empty()),
            "blocks has no shape",
                new Experiment(true, true, List.of(), List.of(), List.of("open"), Optional.empty()),
            "blocks has no rules",
                new Experiment(
                    true, true, List.of(), List.of(), List.of(), Optional.of(RouteRules.USUAL)),
            "no file holds a problem for blocks",
                new Experiment(
                    true, true, List.of(Path.of("a.json")), List.of(), List.of(), Optional.empty()))
        .forEach(
            (message, experiment) ->
                assertThatThrownBy(
                        () -> BenchPlan.of(BlockCounter.Kind.get(), experiment, 1, Profilers.NONE))
                    .hasMessageContaining(message));
  }
}
