package org.tiltyard.judge.internal.folder;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import com.google.common.collect.Maps;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.tiltyard.judge.internal.Judge;
import org.tiltyard.judge.internal.Judging;
import org.tiltyard.judge.internal.Report;
import org.tiltyard.judge.internal.assignment.AssignmentFile;
import org.tiltyard.runner.internal.Verdict;
import org.tiltyard.runner.internal.sandbox.Runtimes;

/** The ready assignment's budget tells A* from a blind search, with room on both sides. */
class SearchAssignmentIT {
  @ParameterizedTest
  @CsvSource({
    "Hashed.java, 0.33, AC",
    "Tight.java, 3, TLE",
    "astar_euclid.py, 0.1, AC",
    "blind_both_ends.py, 3, TLE"
  })
  void theVerdictHoldsUnderAFarHarderOrEasierBudget(String file, double factor, Verdict verdict)
      throws IOException {
    assumeTrue(file.endsWith(".java") || !Runtimes.onPath("python3").isEmpty());
    Judge usual =
        AssignmentFile.read(Path.of("../examples/assignments/search/assignment.json"))
            .withSeed(1)
            .rubric()
            .judge();
    Judge judge =
        new Judge(
            usual.referee(),
            List.of("informed"),
            Set.of(),
            Judging.AMPLE,
            Optional.empty(),
            Map.of(
                "informed",
                Maps.transformValues(
                    usual.budgets().get("informed"), budget -> (long) (budget * factor))),
            false);

    Report report = Judging.ofFile(judge, Path.of("src/test/resources/informed", file));

    assertThat(report.verdict()).isEqualTo(verdict);
    assertThat(report.hasTimeOut()).isFalse();
    assertThat(report.groups().get(0).detail())
        .contains(verdict == Verdict.AC ? "allowed" : "most at " + file + ":");
  }
}
