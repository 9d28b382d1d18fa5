package org.tiltyard.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CheckRouteTest {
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

  private Run check(String source) throws IOException {
    return Run.of(
        "check",
        Files.writeString(folder.resolve("Mine.java"), source).toString(),
        "--seed",
        "1",
        "--group",
        "examples,roll-pass-tilts",
        "--problem",
        "route",
        "--save",
        folder.resolve("wrong.json").toString());
  }

  @Test
  void aBuiltInPlannerPassesEveryGroup() {
    Run run = Run.of("check", "jump", "--problem", "route", "--time-factor", "5");

    assertThat(run.out())
        .startsWith("jump: AC")
        .contains("steer-cells", "scale")
        .doesNotContain("NA");
  }

  @Test
  void tellsALongerPlanFromAnInvalidOneAndShrinksIt() throws IOException {
    assertThat(check(PLANNER.replace("addLast", "addFirst")).out())
        .contains("mine: WA", "valid but longer", "See the right answer with: tiltyard plan");
    assertThat(
            Run.of("draw", folder.resolve("wrong.json").toString(), "--bare")
                .out()
                .replaceAll("\\s", ""))
        .hasSizeLessThan(13);
    assertThat(
            check(
                    PLANNER.replace(
                        "Cell next = p.roll(cell, way);",
                        "Cell next = p.maze().canStep(cell, way) ? cell.step(way) : cell;"))
                .out())
        .contains("the plan is invalid", "nothing stops the ball");
  }

  @Test
  void rulesThatAreNotSupportedEarnNothingAndAreNoMistake() throws IOException {
    Files.writeString(Files.createDirectory(folder.resolve("in")).resolve("1001.java"), PLANNER);
    Files.writeString(folder.resolve("mine.txt"), "S.\n.F");
    Path assignment =
        Files.writeString(
            folder.resolve("a.json"),
            "{problem: 'route', weights: {examples: 1, extra: 2, 'steer-tilts': 4}, extra_cases:"
                + " 'mine.txt', scoring: 'share'}");

    assertThat(
            Run.of(
                    "grade",
                    folder.resolve("in").toString(),
                    "--assignment",
                    assignment.toString(),
                    "--out",
                    folder.resolve("out").toString(),
                    "--json")
                .out())
        .contains("\"score\": 3, \"max_score\": 7, \"verdict\": \"AC\"");
    assertThat(folder.resolve("out/feedback/1001.txt"))
        .content()
        .containsPattern("steer-tilts +NA .*does not support steer");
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
  void judgesAPlainProgramsAnswers(String answer, String verdict) {
    assertThat(
            Run.of(
                    "check",
                    "--exec",
                    "while read -r line; do echo '" + answer + "'; done",
                    "--problem",
                    "route",
                    "--group",
                    "examples",
                    "--save",
                    folder.resolve("wrong.json").toString())
                .out())
        .contains(verdict);
  }

  @Test
  void aSolverOfAnotherProblemIsNamedAsThat() throws IOException {
    Run.assertRefused("check walk --problem route", "walk does not solve route; try jump");
    assertThat(
            Run.of(
                    "bench",
                    Files.writeString(folder.resolve("Mine.java"), PLANNER).toString(),
                    "--solver",
                    "mine",
                    "--out",
                    folder.toString())
                .err())
        .contains("add --problem route");
  }

  @Test
  void aPlannerMayNotDeclineOnlyTheCasesThatItDislikes() {
    String picky =
        "while read -r line; do case $line in *'[\"...\"], \"start\": [0, 0]'*) echo '{\"found\":"
            + " true, \"letters\": \"R\"}';; *) echo '{\"supported\": false}';; esac; done";

    assertThat(
            Run.of(
                    "check",
                    "--exec",
                    picky,
                    "--problem",
                    "route",
                    "--group",
                    "examples",
                    "--save",
                    folder.resolve("wrong.json").toString())
                .out())
        .contains("examples  WA", "declines others");
  }
}
