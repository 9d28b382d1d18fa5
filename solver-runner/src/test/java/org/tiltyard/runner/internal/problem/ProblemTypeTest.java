package org.tiltyard.runner.internal.problem;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Optional;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.tiltyard.model.Cell;
import org.tiltyard.model.Maze;
import org.tiltyard.model.RouteProblem;
import org.tiltyard.model.TiltProblem;
import org.tiltyard.model.Timeline;
import org.tiltyard.runner.internal.Fault;
import org.tiltyard.runner.internal.ResourceLimits;
import org.tiltyard.runner.internal.Verdict;
import org.tiltyard.runner.internal.process.Program;
import org.tiltyard.runner.internal.process.SolverProcess;
import org.tiltyard.runner.internal.process.SolverProcesses;
import org.tiltyard.runner.internal.route.RouteType;
import org.tiltyard.runner.internal.tilt.TiltType;

class ProblemTypeTest {
  private static final TiltProblem TILT =
      new TiltProblem(Maze.of("..."), new Cell(0, 2), Timeline.builder().build(), 1);
  private static final RouteProblem ROUTE =
      new RouteProblem(Maze.of("...", "..."), new Cell(0, 0), new Cell(0, 2));

  /** No process starts, since none is asked anything. */
  private static final SolverProcess HOST =
      new SolverProcesses(ResourceLimits.USUAL, SolverProcesses.Purpose.ANSWERING)
          .of(Program.ofHost(Program.Kind.PYTHON, List.of(), Optional.empty()));

  private static Verdict verdict(Question<?, ?> question, String line, boolean allowsInexact) {
    try {
      question.check(line, HOST, allowsInexact).requireRight();
      return Verdict.AC;
    } catch (Fault fault) {
      return fault.verdict();
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {"[0, 2]|AC", "0 2|AC", "(0,2)|AC", "[2, 0]|WA", "row 0, column 2|WA", "null|WA"})
  void judgesACell(String line, Verdict expected) {
    assertThat(verdict(TiltType.INSTANCE.question(TILT), line, true)).isEqualTo(expected);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "{\"found\": true, \"letters\": \"R\"}|AC|AC",
        "{\"found\": true, \"letters\": \"DRU\"}|WA|WA",
        "{\"found\": true, \"letters\": \"DRU\", \"exact\": false}|AC|WA",
        "{\"found\": true, \"letters\": \"DRU\", \"more\": {\"exact\": false}}|WA|WA",
        "{\"found\": false, \"exact\": false}|WA|WA",
        "{\"supported\": false, \"reason\": \"x\"}|NA|NA",
        "{\"reason\": \"x\", \"supported\": false}|NA|NA",
        "{\"supported\": false, \"reason\": null}|NA|NA",
        "{\"supported\": true}|WA|WA",
        "R|WA|WA"
      })
  void judgesAPlan(String line, Verdict asPromised, Verdict inAnAssignment) {
    assertThat(verdict(RouteType.INSTANCE.question(ROUTE), line, true)).isEqualTo(asPromised);
    assertThat(verdict(RouteType.INSTANCE.question(ROUTE), line, false)).isEqualTo(inAnAssignment);
  }
}
