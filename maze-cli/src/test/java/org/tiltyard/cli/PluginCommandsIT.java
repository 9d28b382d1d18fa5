package org.tiltyard.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Path;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.tiltyard.contract.PluginBuilder;

/** Plug-ins and counting, for which the commands may start child processes. */
class PluginCommandsIT {
  private static final String RING = Run.example("ring-1.json");
  private static final String PROBLEM =
      "{\"maze\": [\"...\", \".#.\"], \"start\": [0, 0], \"goal\": [1, 2]}";

  @TempDir Path folder;

  @Test
  void aWrongOrCrashingSolverMeansStatusOne() throws IOException {
    String plugin =
        new PluginBuilder(folder)
            .addSolver("Lazy", "lazy", "return p.start();", "")
            .addSolver("Loop", "loop", "return solve(p);", "")
            .addSolver("Off", "off", "return null;", "")
            .classes()
            .toString();

    Run all = Run.of("solve", RING, "--plugins", plugin, "--solver", "all");
    Run crash = Run.of("solve", RING, "--plugins", plugin, "--solver", "loop");

    assertThat(all.status()).isEqualTo(1);
    assertThat(all.out())
        .containsPattern("lazy +\\[1, 1] .* wrong")
        .containsPattern("off +answered null");
    assertThat(all.err())
        .contains("the right answer is [1, 5], which was not given by lazy, loop, off");
    assertThat(crash.status()).isEqualTo(1);
    assertThat(crash.err()).contains("loop threw java.lang.StackOverflowError").hasLineCount(1);
  }

  @Test
  void countsABuiltInSolverAndOneFromASourceFile(@TempDir Path sources) throws IOException {
    String source = Solutions.write(sources.resolve("Mine.java"), Solutions.RIGHT).toString();

    Run run =
        Run.of(
            "solve",
            "../examples/ring-1.json",
            "--plugins",
            source,
            "--solver",
            "naive,mine",
            "--count",
            "--json");

    assertThat(new ObjectMapper().readTree(run.out()).findValues("operations"))
        .hasSize(2)
        .allMatch(count -> count.asLong() > 50);
    assertThat(Run.of("list", "--plugins", source).out())
        .containsPattern("mine +" + Pattern.quote(source));
  }

  @Test
  void blamesAPluginsInvalidPlanAndHeedsWhatItSupports() throws IOException {
    String plugin =
        new PluginBuilder(folder)
            .addClass(
                "Mine",
                "RoutePlanner",
                "public String name() { return \"mine\"; } public boolean supports(RouteRules r) {"
                    + " return !r.steers(); } public java.util.Optional<Route> plan(RouteProblem p)"
                    + " { return java.util.Optional.of(Route.builder().roll(Direction.UP,"
                    + " 1).build()); }")
            .classes()
            .toString();
    Run run = Run.withInput(PROBLEM, "plan", "-", "--plugins", plugin, "--solver", "mine");

    assertThat(run.status()).isOne();
    assertThat(run.err()).contains("mine gave an invalid plan: tilt 1, up, goes through the wall");
    assertThat(
            Run.withInput(
                    PROBLEM,
                    "plan",
                    "-",
                    "--plugins",
                    plugin,
                    "--solver",
                    "mine",
                    "--moves",
                    "steer")
                .err())
        .contains("mine does not plan for steer");
  }

  @Test
  void comparesPlannersAndSaysWhyOneDeclines() throws IOException {
    Run run =
        Run.of("plan", "../examples/ice.txt", "--solver", "greedy,bfs,jps", "--count", "--json");

    JsonNode planners = new ObjectMapper().readTree(run.out()).get("solvers");
    assertThat(run.status()).isZero();
    assertThat(planners.get(1).get("tilts").asInt()).isEqualTo(4);
    assertThat(planners.get(1).get("operations").asLong())
        .isGreaterThan(planners.get(1).get("expanded").asLong())
        .isPositive();
    assertThat(planners.get(2).get("skipped").asText()).contains("a rolling ball cannot");
  }

  @Test
  void aCrashingStrategyMeansStatusOne() throws IOException {
    PluginBuilder plugin =
        new PluginBuilder(folder)
            .addClass(
                "Mute",
                "ChaseStrategy",
                "public String name() { return \"mute\"; } public ChasePlayer start(ChaseProblem p)"
                    + " { return (a, b) -> null; }");
    Run run = Run.of("chase", "--plugins", plugin.classes().toString(), "--solver", "mute");

    assertThat(run.status()).isEqualTo(1);
    assertThat(run.err()).contains("mute", "move() returned null");
  }
}
