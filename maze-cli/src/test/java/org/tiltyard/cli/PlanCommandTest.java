package org.tiltyard.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PlanCommandTest {
  private static final String PROBLEM =
      "{\"maze\": [\"...\", \".#.\"], \"start\": [0, 0], \"goal\": [1, 2]}";

  @TempDir Path folder;

  @Test
  void printsStepsOrJson() {
    assertThat(Run.withInput(PROBLEM, "plan", "-").lines())
        .containsExactly(
            "2 tilts, 3 cells from [0, 0] (roll, pass, fewest tilts)",
            "1. right 2 cells to [0, 2]",
            "2. down  1 cell to [1, 2]");
    assertThat(
            Run.withInput(PROBLEM + "\n" + PROBLEM.replace("...", ".#."), "plan", "-", "--json")
                .lines())
        .containsExactly(
            "{\"found\": true, \"tilts\": 2, \"cells\": 3, \"letters\": \"RD\", \"events\": [[0,"
                + " \"right\"], [2, \"down\"]], \"end_time\": 3}",
            "{\"found\": false}");
  }

  @Test
  void aSavedPlanReplaysToItsGoal() {
    String saved = folder.resolve("plan.json").toString();
    Run.of(
        "plan",
        Run.example("micromouse.txt"),
        "--moves",
        "steer",
        "--goal",
        "3,3",
        "--save",
        saved);

    assertThat(Run.of("solve", saved).lines()).containsExactly("[3, 3]");
  }

  @Test
  void flagsOverrideTheFilesRulesOneByOne() {
    String steered = "{\"maze\": [\"S.G.\"], \"moves\": \"steer\", \"arrive\": \"stop\"}";

    assertThat(Run.withInput(steered, "plan", "-").out()).startsWith("1 tilt, 2 cells");
    assertThat(Run.withInput(steered, "plan", "-", "--moves", "roll").out())
        .startsWith("no route (roll, stop");
  }

  @ParameterizedTest
  @CsvSource({
    "S#G, neither",
    "SG., --arrive pass would find one",
    "S../.G./..., --moves steer would find one"
  })
  void withNoRouteItSaysWhatWouldFindOne(String rows, String remedy) {
    Run run = Run.withInput(rows.replace('/', '\n'), "plan", "-", "--arrive", "stop");

    assertThat(run.status()).isZero();
    assertThat(run.out()).contains(remedy);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "ring.txt --start 0,0 --goal 1,1|start [0, 0] is on a wall",
        "ring.txt --start 1,1 --goal 9,9|goal [9, 9] is outside",
        "ring.txt --start 1,1|--goal R,C is missing",
        "ice.txt --moves slide|steer",
        "ice.txt --format png|the known ones are json, grid",
        "ice.txt --format movingai|not in a map's header",
        "ice.txt --solver walk|naive, jps, jump",
        "ice.txt --save ../examples/ice.txt|would overwrite"
      })
  void refusesBadInput(String arguments, String message) {
    Run.assertRefused("plan ../examples/" + arguments, message);
  }

  @Test
  void theOtherCommandsReadTheSameFormats() {
    assertThat(
            Run.of(
                    "solve",
                    Run.example("ice.txt"),
                    "--events",
                    Run.example("ring-events.csv"),
                    "--end",
                    "2")
                .lines())
        .containsExactly("[0, 2]");
    assertThat(
            Run.withInput(
                    "[[0,0,0],[1,1,0]]",
                    "odds",
                    "-",
                    "--pony",
                    "0,1",
                    "--exit",
                    "0,0",
                    "--domokun",
                    "1,2")
                .out())
        .contains("a sure win");
  }
}
