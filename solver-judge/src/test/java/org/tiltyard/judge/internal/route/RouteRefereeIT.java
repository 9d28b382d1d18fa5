package org.tiltyard.judge.internal.route;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.tiltyard.api.ProblemKind;
import org.tiltyard.io.MazeFileReader;
import org.tiltyard.io.TextInput;
import org.tiltyard.judge.internal.Judge;
import org.tiltyard.judge.internal.Judging;
import org.tiltyard.judge.internal.Report;
import org.tiltyard.judge.internal.assignment.AssignmentFile;
import org.tiltyard.judge.internal.assignment.Rubric;
import org.tiltyard.model.Maze;
import org.tiltyard.runner.internal.Verdict;

class RouteRefereeIT {
  /**
   * Breadth-first search. With a stack in place of its queue it finds valid routes that are too
   * long.
   */
  private static final String PLANNER =
      """
      import java.util.*; import org.tiltyard.api.*; import org.tiltyard.model.*;
      public class Mine implements RoutePlanner {
        public String name() { return "mine"; }
        public boolean supports(RouteRules rules) { return rules.equals(RouteRules.USUAL); }
        public Optional<Route> plan(RouteProblem p) {
          Map<Cell, Cell> from = new HashMap<>(); from.put(p.start(), null);
          Deque<Cell> todo = new ArrayDeque<>(List.of(p.start()));
          while (!todo.isEmpty()) {
            Cell cell = todo.removeFirst();
            if (p.goals().contains(cell)) {
              LinkedList<Cell> path = new LinkedList<>();
              for (; cell != null; cell = from.get(cell)) path.addFirst(cell);
              return Optional.of(Route.through(path));
            }
            for (Direction way : Direction.values()) {
              Cell next = p.roll(cell, way);
              if (!from.containsKey(next)) { from.put(next, cell); todo.addLast(next); }
            }
          }
          return Optional.empty();
        }
      }
      """;

  @TempDir Path folder;

  private Report judge(String source) throws IOException {
    return Judging.ofFile(
        Judging.of(ProblemKind.ROUTE, "examples", "roll-pass-tilts"),
        Files.writeString(folder.resolve("Mine.java"), source));
  }

  private static String judgeCommand(String command) throws IOException {
    return Judging.text(Judging.ofCommand(Judging.of(ProblemKind.ROUTE, "examples"), command));
  }

  @Test
  void aBuiltInPlannerPassesEveryGroup() throws IOException {
    assertThat(Judging.text(Judging.ofBuiltIn(Judging.of(ProblemKind.ROUTE), "jump")))
        .startsWith("jump: AC")
        .contains("steer-cells", "scale")
        .doesNotContain("NA");
  }

  @Test
  void tellsALongerPlanFromAnInvalidOneAndShrinksIt() throws IOException {
    Report longer = judge(PLANNER.replace("addLast", "addFirst"));
    Report invalid =
        judge(
            PLANNER.replace(
                "p.roll(cell, way)", "p.maze().canStep(cell, way) ? cell.step(way) : cell"));

    Maze smallest =
        new MazeFileReader(TextInput.of("the case", longer.counterexample())).first().maze();
    assertThat(Judging.text(longer)).contains("mine: WA", "valid but longer");
    assertThat(smallest.cellCount()).isLessThan(13);
    assertThat(Judging.text(invalid)).contains("the plan is invalid", "nothing stops the ball");
  }

  @Test
  void rulesThatAreNotSupportedEarnNothingAndAreNoMistake() throws IOException {
    Files.writeString(folder.resolve("mine.txt"), "S.\n.F");
    Path assignment =
        Files.writeString(
            folder.resolve("a.json"),
            "{problem: 'route', weights: {examples: 1, extra: 2, 'steer-tilts': 4}, extra_cases:"
                + " 'mine.txt', scoring: 'share', time_factor: 60}");
    Rubric rubric = AssignmentFile.read(assignment).withSeed(1).rubric();

    Report report =
        Judging.ofFile(rubric.judge(), Files.writeString(folder.resolve("Mine.java"), PLANNER));

    assertThat(List.of(rubric.points(report), rubric.maxPoints())).containsExactly(3.0, 7.0);
    assertThat(report.verdict()).isEqualTo(Verdict.AC);
    assertThat(Judging.text(report)).containsPattern("steer-tilts +NA .*does not support steer");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "{\"found\": true, \"letters\": \"R\"}|examples  WA  3/12",
        "{\"found\": false}|it found no route",
        "R|not an object",
        "{\"found\": true, \"events\": [[0, \"right\"], [1, \"right\"]], \"end_time\": 2}|tilt 2 is"
            + " flat, or repeats"
      })
  void judgesAPlainProgramsAnswers(String answer, String verdict) throws IOException {
    assertThat(judgeCommand("while read -r line; do echo '" + answer + "'; done"))
        .contains(verdict);
  }

  @Test
  void aPlannerMayNotDeclineOnlyTheCasesThatItDislikes() throws IOException {
    String picky =
        "while read -r line; do case $line in *'[\"...\"], \"start\": [0, 0]'*) echo '{\"found\":"
            + " true, \"letters\": \"R\"}';; *) echo '{\"supported\": false}';; esac; done";

    assertThat(judgeCommand(picky)).contains("examples  WA", "declines others");
  }

  @Test
  void onlyOutsideAnAssignmentMayAPlannerPromiseLess() throws IOException {
    Judge strict = Judging.of(ProblemKind.ROUTE, "roll-pass-tilts");

    assertThat(Judging.text(Judging.ofBuiltIn(strict, "dfs")))
        .contains("dfs: WA", "searches depth first");
    assertThat(Judging.text(Judging.ofBuiltIn(strict.allowingInexact(), "dfs")))
        .contains("dfs: AC", "not exact");
  }

  @Test
  void onlyAnInformedSearchMeetsTheSearchAssignmentsBudget() throws IOException {
    Judge judge =
        AssignmentFile.read(Path.of("../examples/assignments/search/assignment.json"))
            .withSeed(1)
            .rubric()
            .judge()
            .withGroups(List.of("informed"));

    assertThat(Judging.ofBuiltIn(judge, "astar").verdict()).isEqualTo(Verdict.AC);
    assertThat(Judging.text(Judging.ofBuiltIn(judge, "bidirectional")))
        .contains("times the budget of 15,000,000");
  }
}
