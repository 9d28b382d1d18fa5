package org.tiltyard.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.tiltyard.api.ProblemKind;
import org.tiltyard.runner.internal.catalog.LoadedPlugins;
import org.tiltyard.web.internal.WebServer;
import org.tiltyard.web.internal.playground.Playground;

class ChaseCommandTest {
  private static final String MAZE = Run.example("pony.txt");

  @TempDir Path folder;

  @Test
  void aReportedSeedPlaysTheSameGameAgain() throws IOException {
    List<String> games =
        Run.of("chase", "--solver", "flee", "--difficulty", "4", "--games", "3", "--json").lines();
    String seed = new ObjectMapper().readTree(games.get(2)).get("seed").asText();

    assertThat(games)
        .hasSize(3)
        .allMatch(line -> line.matches("\\{\"result\": \"(won|lost)\", \"turns\": \\d+, .*"));
    assertThat(
            Run.of("chase", "--solver", "flee", "--difficulty", "4", "--seed", seed, "--json")
                .lines())
        .containsExactly(games.get(2));
  }

  @Test
  void aSavedGameReplaysFrameForFrame() {
    String file = folder.resolve("new/game.json").toString();
    Run played =
        Run.of(
            "chase",
            MAZE,
            "--solver",
            "flee",
            "--difficulty",
            "6",
            "--seed",
            "2",
            "--watch",
            "--save",
            file);
    Run replayed = Run.of("chase", "--replay", file, "--watch");

    assertThat(played.out()).contains(" * ", "| ! ").doesNotContain("\033");
    assertThat(replayed.out().replaceAll("[*!]", " "))
        .isEqualTo(played.out().replaceAll("[*!]", " "));
    assertThat(Run.of("odds", file).out())
        .isEqualTo(Run.of("odds", MAZE, "--difficulty", "6").out());
  }

  @Test
  void generatedFiguresMakeWayForGivenOnes() {
    Run run =
        Run.of(
            "chase", "--width", "2", "--height", "2", "--pony", "0,0", "--games", "50", "--json");

    assertThat(run.lines()).hasSize(50);
  }

  @Test
  void theTurnLimitEndsAGameUnfinished() {
    assertThat(Run.withInput("P....E#D", "chase", "-", "--max-turns", "2", "--json").out())
        .startsWith("{\"result\": \"unfinished\", \"turns\": 2");
  }

  @Test
  void oddsTellSureEndsAndSafeStay() {
    assertThat(Run.withInput("EP.D", "odds", "-").out()).startsWith("1: a sure win");
    Run loss =
        Run.withInput(
            "....",
            "odds",
            "-",
            "--pony",
            "0,0",
            "--domokun",
            "0,2",
            "--exit",
            "0,3",
            "--difficulty",
            "10",
            "--safe-stay");

    assertThat(loss.out()).startsWith("0: a sure loss");
    assertThat(loss.err()).contains("safe stay is off");
  }

  @Test
  void playsOnAServerAsItDoesLocally() throws IOException {
    try (WebServer server =
        WebServer.hosting(
            "127.0.0.1",
            0,
            1,
            10,
            false,
            new Playground(new LoadedPlugins(List.of(), ProblemKind.TILT)))) {
      Run remote =
          Run.of(
              "chase",
              "--url",
              server.address(),
              "--seed",
              "4",
              "--difficulty",
              "5",
              "--width",
              "17");
      Run local = Run.of("chase", "--seed", "4", "--difficulty", "5", "--width", "17");
      Run refused = Run.of("chase", "--url", server.address(), "--name", "Bob");
      Run busy = Run.of("serve", "--port", "" + URI.create(server.address()).getPort());

      assertThat(remote.out().replaceAll("game .*", ""))
          .isEqualTo(local.out().replaceAll("seed .*", ""))
          .contains(" after ");
      assertThat(remote.err()).containsPattern("^game [0-9a-f-]{36}");
      assertThat(List.of(refused.status(), busy.status())).containsExactly(2, 3);
      assertThat(busy.err()).contains("is in use").hasLineCount(1);
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "chase --difficulty 11|from 0 to 10",
        "chase --width 60 --height 60|the limit for the odds",
        "chase --games 0|at least 1",
        "chase --loops 2|from 0 to 1",
        "chase --solver jump|shortest, flee, optimal",
        "chase --url nowhere|not a base URL",
        "odds ../examples/ring.txt|add --pony R,C",
        "chase ../examples/pony.txt --loops 1|generated maze",
        "chase --games 2 --save x|holds one game",
        "chase --replay x --seed 1|leave out --seed",
        "chase --name Bob|add --url",
        "chase ../examples/pony.txt --save ../examples/pony.txt|would overwrite",
        "serve --port 70000|from 0 to 65535"
      })
  void badUsageMeansStatusTwo(String command, String message) {
    Run.assertRefused(command, message);
  }
}
