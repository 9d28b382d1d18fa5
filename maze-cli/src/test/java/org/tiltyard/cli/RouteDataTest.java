package org.tiltyard.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.google.common.base.Ascii;
import com.google.common.base.Splitter;
import com.google.common.collect.ImmutableSet;
import com.google.common.collect.ObjectArrays;
import com.google.common.io.MoreFiles;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.tiltyard.api.Discovered;
import org.tiltyard.api.RoutePlanner;
import org.tiltyard.api.Solvers;
import org.tiltyard.contract.internal.Seeds;
import org.tiltyard.model.Cell;
import org.tiltyard.model.Maze;
import org.tiltyard.model.Route;
import org.tiltyard.model.RouteProblem;
import org.tiltyard.model.RouteRules;
import org.tiltyard.model.SeededRandom;
import org.tiltyard.model.random.MazeRecipe;
import org.tiltyard.model.random.Mazes;
import org.tiltyard.reference.RouteOptimum;

/**
 * The exact planners against answers that came from outside the project, and against each other.
 */
class RouteDataTest {
  private static final List<String> PLANNERS = List.of("naive", "jump");

  /** Returns the planners that promise the least cost under the rules that those words name. */
  static List<String> exactUnder(String... words) {
    List<String> given = List.of(words);
    RouteRules rules =
        new RouteRules(
            given.contains("steer") ? RouteRules.Moves.STEER : RouteRules.Moves.ROLL,
            given.contains("stop") ? RouteRules.Arrive.STOP : RouteRules.Arrive.PASS,
            given.contains("cells") ? RouteRules.Minimize.CELLS : RouteRules.Minimize.TILTS);
    return Solvers.load().all(RoutePlanner.class).stream()
        .filter(found -> found.solver().supports(rules) && found.solver().promisesLeastCost(rules))
        .map(Discovered::name)
        .toList();
  }

  private static List<JsonNode> parse(List<String> lines) throws IOException {
    List<JsonNode> objects = new ArrayList<>();
    for (String line : lines) {
      objects.add(new ObjectMapper().readTree(line));
    }
    return objects;
  }

  static List<JsonNode> plan(Path file, String... options) throws IOException {
    Run run =
        Run.of(
            ObjectArrays.concat(
                new String[] {"plan", file.toString(), "--json"}, options, String.class));
    assertThat(run.status()).as(run.err()).isZero();
    return parse(run.lines());
  }

  static List<List<String>> rows(String table) throws IOException {
    return Files.readAllLines(Run.data(table)).stream()
        .map(Splitter.on('\t')::splitToList)
        .toList();
  }

  @ParameterizedTest
  @CsvSource({
    "can-stop, stop, found, false",
    "stop-distance, stop, cells, -1",
    "hole, pass, letters, impossible"
  })
  void matchesTheRollingBallCases(String name, String arrive, String field, String noRoute)
      throws IOException {
    Path file = Run.data("rolling-ball/" + name + ".jsonl");
    // Only some promise the earliest letters among equal routes.
    for (String planner :
        field.equals("letters")
            ? List.of("naive", "dijkstra", "jump")
            : exactUnder(arrive, "cells")) {
      assertThat(
              plan(file, "--solver", planner, "--arrive", arrive, "--minimize", "cells").stream()
                  .map(answer -> Ascii.toLowerCase(answer.path(field).asText(noRoute))))
          .containsExactlyElementsOf(
              parse(Files.readAllLines(file)).stream()
                  .map(problem -> problem.get("expected").asText())
                  .toList());
    }
  }

  @Test
  void onTheScenariosEachSearchExpandsLessThanTheOneThatItImprovesOn() throws IOException {
    List<JsonNode> lines =
        plan(
            Run.data("movingai/room-32-32-4.map"),
            "--scenarios",
            Run.data("movingai/room-32-32-4-even-1.scen").toString(),
            "--solver=jps,astar,dijkstra",
            "--moves=steer",
            "--minimize=cells");

    assertThat(
            IntStream.range(0, 3)
                .map(
                    planner ->
                        lines.stream()
                            .mapToInt(line -> line.at("/solvers/" + planner + "/expanded").asInt())
                            .sum()))
        .isSorted()
        .doesNotHaveDuplicates()
        .doesNotContain(0);
  }

  @Test
  void writesMmsFilesAsTheSimulatorDoes() throws IOException {
    Path drawing = Run.data("mms/auto_generated_maze.map");
    Path list = Run.data("mms/auto_generated_maze.num");

    assertThat(Run.of("convert", list.toString(), "--to", "num").lines())
        .isEqualTo(Files.readAllLines(list));
    assertThat(Run.of("convert", drawing.toString(), "--to", "mms").lines())
        .isEqualTo(Files.readAllLines(drawing));
  }

  @ParameterizedTest
  @ValueSource(strings = {"ice", "micromouse", "mms", "movingai", "pony/states", "pony/prints"})
  void readsEveryMazeByItsContent(String folder) throws IOException {
    for (Path file : MoreFiles.listFiles(Run.data(folder))) {
      if (!file.toString().matches(".*\\.(tsv|scen)")) {
        Run json = Run.of("convert", file.toString());
        assertThat(json.err()).as("%s", file).doesNotContain("warning");
        assertThat(Run.withInput(json.out(), "convert", "-").out())
            .startsWith("{")
            .isEqualTo(json.out());
      }
    }
  }

  /** The two break ties in quite different ways. */
  @Test
  @Seeds(few = 60, all = 600)
  void thePlannersAgreeOnTiesOnSeededMazes(int seeds) {
    List<RoutePlanner> planners =
        PLANNERS.stream().map(name -> Solvers.load().get(RoutePlanner.class, name)).toList();
    for (int seed = 0; seed < seeds; seed++) {
      SeededRandom random = new SeededRandom(seed);
      int side = seed % 20 == 0 ? 260 : 24;
      Maze maze =
          new MazeRecipe(
                  MazeRecipe.Algorithm.ROCKS,
                  1 + random.nextInt(side),
                  1 + random.nextInt(side),
                  seed % 3 == 0,
                  0.03 + seed % 7 * 0.04)
              .make(seed);
      Set<Cell> goals =
          Stream.generate(() -> Mazes.anyOpenCell(maze, random))
              .limit(1 + seed % 4)
              .collect(ImmutableSet.toImmutableSet());
      for (RouteRules rules : RouteRules.all()) {
        RouteProblem problem =
            new RouteProblem(maze, Mazes.anyOpenCell(maze, random), goals, rules);
        List<Optional<Route>> routes =
            planners.stream().map(planner -> planner.plan(problem)).toList();
        Function<Route, Object> promised =
            route ->
                rules.minimize() == RouteRules.Minimize.CELLS && !rules.steers()
                    ? route.letters()
                    : route.cells();

        assertThat(routes.stream().map(RouteOptimum.of(problem)::mistakeIn))
            .as("seed %d, %s", seed, rules)
            .containsOnly(Optional.empty());
        assertThat(routes.get(1).map(promised))
            .as("seed %d, %s", seed, rules)
            .isEqualTo(routes.get(0).map(promised));
      }
    }
  }
}
