package org.tiltyard.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.tiltyard.api.Discovered;
import org.tiltyard.api.Solvers;
import org.tiltyard.api.TiltSolver;
import org.tiltyard.contract.internal.Seeds;
import org.tiltyard.model.Cell;
import org.tiltyard.model.Maze;
import org.tiltyard.model.SeededRandom;
import org.tiltyard.model.TiltProblem;
import org.tiltyard.model.Timeline;
import org.tiltyard.model.random.Mazes;
import org.tiltyard.model.random.Timelines;

/** Every solver against answers that came from outside the project, and against each other. */
class TiltDataTest {
  private static final List<Discovered<TiltSolver>> SOLVERS = Solvers.load().all(TiltSolver.class);

  @ParameterizedTest
  @ValueSource(strings = {"tilt/published.jsonl", "tilt/computed.jsonl"})
  void everySolverGivesTheExpectedAnswers(String name) throws IOException {
    Path file = Run.data(name);
    List<JsonNode> expected = new ArrayList<>();
    for (String line : Files.readAllLines(file)) {
      expected.add(new ObjectMapper().readTree(line).get("expected"));
    }

    Run run = Run.of("solve", file.toString(), "--solver", "all", "--json");

    assertThat(run.status()).isZero();
    assertThat(run.lines()).hasSameSizeAs(expected);
    for (int i = 0; i < expected.size(); i++) {
      JsonNode result = new ObjectMapper().readTree(run.lines().get(i));
      assertThat(result.get("position")).isEqualTo(expected.get(i));
      for (JsonNode solver : result.get("solvers")) {
        boolean excused = solver.get("name").asText().equals("naive") && solver.has("skipped");
        assertThat(excused || expected.get(i).equals(solver.get("position")))
            .as("line %d: %s", i + 1, solver)
            .isTrue();
      }
    }
  }

  @Test
  @Seeds(few = 20, all = 150)
  void everySolverAgreesWithNaiveOnSeededProblems(int seeds) {
    TiltSolver naive = Solvers.load().get(TiltSolver.class, "naive");
    assertThat(SOLVERS).hasSize(4);
    for (int seed = 0; seed < seeds; seed++) {
      SeededRandom random = new SeededRandom(seed);
      Maze maze =
          Mazes.scattered(1 + random.nextInt(200), 1 + random.nextInt(200), seed % 5 * 0.05, seed);
      Timeline timeline =
          Timelines.spread(3000, random.pick(List.of(5_000L, 300_000L, 3_000_000L)), seed);
      TiltProblem problem =
          new TiltProblem(
              maze,
              Mazes.anyOpenCell(maze, random),
              timeline,
              random.nextLong(timeline.time(2999)));
      Cell expected = naive.solve(problem);
      for (Discovered<TiltSolver> found : SOLVERS) {
        assertThat(found.solver().solve(problem))
            .as("%s, seed %d", found.name(), seed)
            .isEqualTo(expected);
      }
    }
  }
}
