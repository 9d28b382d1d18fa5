package org.tiltyard.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.ObjectMapper;
import com.google.common.base.Splitter;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.tiltyard.io.MazeFileReader;
import org.tiltyard.io.PonyState;
import org.tiltyard.io.ReadOptions;
import org.tiltyard.io.TextInput;
import org.tiltyard.io.internal.content.MazeFile;
import org.tiltyard.model.Cell;
import org.tiltyard.model.ChaseGame;
import org.tiltyard.model.ChaseProblem;
import org.tiltyard.model.ChaseResult;
import org.tiltyard.model.Maze;
import org.tiltyard.model.Move;

/** Against recordings of the original service, and odds from an independent program. */
class PonyDataTest {
  private static PonyState state(String number) {
    try (TextInput input = TextInput.open(Run.data("pony/states/" + number + ".json"))) {
      return PonyState.read(input);
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"02", "03", "04", "08", "10", "11", "12"})
  void recordedStatesRoundTrip(String number) throws IOException {
    String recorded =
        new ObjectMapper()
            .readTree(Run.data("pony/states/" + number + ".json").toFile())
            .toString();

    assertThat(state(number).toJson()).isEqualTo(recorded);
  }

  @ParameterizedTest
  @ValueSource(strings = {"03", "04"})
  void recordedPrintsMatchByteForByte(String number) throws IOException {
    Path print = Run.data("pony/prints/" + number + ".txt");

    assertThat(state(number).toDrawing().getBytes(UTF_8)).isEqualTo(Files.readAllBytes(print));
    try (TextInput input = TextInput.open(print)) {
      assertThat(MazeFileReader.readChase(input, ReadOptions.NONE).maze())
          .isEqualTo(state(number).maze());
    }
  }

  @Test
  void oddsMatchTheComputedOnes() throws IOException {
    List<String> rows = Files.readAllLines(Run.data("pony/computed.tsv"));
    assertThat(rows).hasSizeGreaterThan(1);
    for (String row : rows.subList(1, rows.size())) {
      List<String> cells = Splitter.on('\t').splitToList(row);
      Run run =
          Run.of(
              "odds",
              Run.data("pony/states/" + cells.get(0)).toString(),
              "--difficulty",
              cells.get(1),
              "--json");

      assertThat(new ObjectMapper().readTree(run.out()).get("win_chance").asDouble())
          .as(row)
          .isCloseTo(Double.parseDouble(cells.get(2)), within(1e-5));
    }
  }

  /** Each recorded turn must be one that our game can play, for some seed. */
  @ParameterizedTest
  @CsvSource({"wandering, 0", "chasing, 10"})
  void recordedTracesAreLegalGames(String name, int difficulty) throws IOException {
    Path file = Run.data("pony/traces/" + name + ".json");
    MazeFile setup;
    try (TextInput input = TextInput.open(file)) {
      setup = MazeFileReader.readChase(input, ReadOptions.NONE);
    }
    Maze maze = setup.maze();
    List<List<Cell>> trace = new ArrayList<>();
    new ObjectMapper()
        .readTree(file.toFile())
        .get("turns_pony_domokun")
        .forEach(
            turn ->
                trace.add(
                    List.of(maze.cellAt(turn.get(0).asInt()), maze.cellAt(turn.get(1).asInt()))));
    ChaseResult result = ChaseResult.UNFINISHED;
    int turn = 1;
    for (; result == ChaseResult.UNFINISHED && turn < trace.size(); turn++) {
      List<Cell> before = trace.get(turn - 1);
      List<Cell> after = trace.get(turn);
      ChaseProblem problem =
          new ChaseProblem(
              maze, before.get(0), before.get(1), setup.exit().orElseThrow(), difficulty);
      Optional<ChaseGame> match =
          IntStream.range(0, 100)
              .mapToObj(
                  seed -> afterOneTurn(problem, seed, Move.between(before.get(0), after.get(0))))
              .filter(game -> List.of(game.pony(), game.domokun()).equals(after))
              .findAny();
      assertThat(match).as("turn %d: %s to %s", turn, before, after).isPresent();
      result = match.orElseThrow().result();
    }
    assertThat(result).isEqualTo(ChaseResult.WON);
    assertThat(turn).isGreaterThanOrEqualTo(trace.size() - 1);
  }

  private static ChaseGame afterOneTurn(ChaseProblem problem, long seed, Move move) {
    ChaseGame game = new ChaseGame(problem, seed);
    game.play(move);
    return game;
  }
}
