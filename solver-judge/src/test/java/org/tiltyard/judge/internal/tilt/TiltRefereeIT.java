package org.tiltyard.judge.internal.tilt;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.function.ToLongFunction;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.tiltyard.api.ProblemKind;
import org.tiltyard.io.TextInput;
import org.tiltyard.io.TiltProblemReader;
import org.tiltyard.judge.internal.Case;
import org.tiltyard.judge.internal.Judge;
import org.tiltyard.judge.internal.Judging;
import org.tiltyard.judge.internal.QuestionReferee;
import org.tiltyard.judge.internal.Referee;
import org.tiltyard.judge.internal.Referees;
import org.tiltyard.judge.internal.Report;
import org.tiltyard.judge.internal.Solutions;
import org.tiltyard.model.Cell;
import org.tiltyard.model.TiltProblem;
import org.tiltyard.reference.Stretch;
import org.tiltyard.reference.Trajectory;
import org.tiltyard.runner.internal.ResourceLimits;
import org.tiltyard.runner.internal.Verdict;
import org.tiltyard.runner.internal.problem.Question;

class TiltRefereeIT {
  @TempDir Path folder;

  private Path solution(String body) throws IOException {
    return Solutions.write(folder.resolve("Mine.java"), body);
  }

  private static double perNanosecondOfLimit(
      Case<TiltProblem, Cell> each, ToLongFunction<TiltProblem> steps) {
    return each.questions().stream()
            .map(Question<TiltProblem, Cell>::problem)
            .mapToLong(steps)
            .sum()
        / (double) each.limit().toNanos();
  }

  @Test
  void acceptsARightSolver() throws IOException {
    assertThat(Judging.ofFile(Judging.of(ProblemKind.TILT), solution(Solutions.RIGHT)).verdict())
        .isEqualTo(Verdict.AC);
  }

  @Test
  void aPerSecondSolverFailsOnlyScale() throws IOException {
    Judge allButScale =
        Judging.of(
            ProblemKind.TILT, "examples", "timing", "walls", "corridors", "bursts", "random");

    assertThat(Judging.failedGroups(Judging.ofBuiltIn(allButScale, "naive"))).isEmpty();
    assertThat(perNanosecondOfLimit(new TiltSuite().cases("scale", 1).get(0), TiltProblem::endTime))
        .isGreaterThanOrEqualTo(10);
  }

  @Test
  void aTimeOutAtScaleEndsThatGroup() throws IOException {
    Referee referee = Referees.of(ProblemKind.TILT, 1, List.of());
    Judge usual = new Judge(referee, List.of("scale"), ResourceLimits.USUAL);

    Report report = Judging.ofFile(usual, solution("while (true) {}"));

    assertThat(Judging.failedGroups(report)).containsExactly("scale TLE");
  }

  @Test
  void onlyRunLengthsPassJumping() throws IOException {
    var referee = QuestionReferee.of(new TiltSuite(), 1, List.of());
    Judge judge = new Judge(referee, List.of("jumping"), Judging.AMPLE);

    assertThat(Judging.failedGroups(Judging.ofBuiltIn(judge, "jump-plain"))).isEmpty();
    assertThat(
            perNanosecondOfLimit(
                referee.cases("jumping").get(0),
                problem -> Trajectory.of(problem).stretches().mapToLong(Stretch::steps).sum()))
        .isGreaterThan(2.5);
  }

  @Test
  void aWrongAnswerIsShrunkAndNamed() throws IOException {
    Report report =
        Judging.ofFile(Judging.of(ProblemKind.TILT, "bursts"), solution(Solutions.SLIDES));

    TiltProblem smallest =
        new TiltProblemReader(TextInput.of("the case", report.counterexample()))
            .next()
            .orElseThrow();
    assertThat(report.verdict()).isEqualTo(Verdict.WA);
    assertThat(smallest.timeline().size()).isOne();
    assertThat(smallest.endTime()).isOne();
    assertThat(Judging.text(report))
        .contains(
            "expected " + Trajectory.of(smallest).end(),
            "second 0: ",
            "every tilt rolls the ball to the wall");
  }
}
