package org.tiltyard.cli.internal.route;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.tiltyard.api.ProblemKind;
import org.tiltyard.app.internal.route.CheckedPlanner;
import org.tiltyard.app.internal.route.PlanText;
import org.tiltyard.cli.internal.options.GoalOption;
import org.tiltyard.cli.internal.options.MazeFileOptions;
import org.tiltyard.cli.internal.options.OutOption;
import org.tiltyard.cli.internal.options.PluginOptions;
import org.tiltyard.cli.internal.options.RulesOptions;
import org.tiltyard.cli.internal.options.StartOption;
import org.tiltyard.cli.internal.terminal.CommandFailure;
import org.tiltyard.cli.internal.terminal.ExitStatus;
import org.tiltyard.cli.internal.terminal.Terminal;
import org.tiltyard.io.MazeFile;
import org.tiltyard.io.ProblemJson;
import org.tiltyard.io.ReadOptions;
import org.tiltyard.io.RouteJson;
import org.tiltyard.io.Scenario;
import org.tiltyard.io.TextInput;
import org.tiltyard.io.internal.WholeFiles;
import org.tiltyard.model.Route;
import org.tiltyard.model.RouteProblem;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "plan",
    description = "Find the tilts that bring the ball to a goal at least cost.",
    footer = {
      "  tiltyard plan examples/ice.txt",
      "  tiltyard plan examples/ice.txt --moves steer --minimize cells --save route.json",
      "  tiltyard plan examples/ring.txt --start 1,1 --goal 3,3 --arrive stop"
    })
public final class PlanCommand implements Callable<Integer> {
  private final Terminal terminal;

  @Parameters(
      arity = "1..*",
      paramLabel = "FILE",
      description = "Route problems or mazes, in any format. - is standard input.")
  private List<Path> files = new ArrayList<>();

  @Mixin private StartOption start;
  @Mixin private GoalOption goals;
  @Mixin private RulesOptions rules;

  @Option(names = "--solver", paramLabel = "NAME", description = "The planner. Default: jump.")
  private @Nullable String name;

  @Option(
      names = "--scenarios",
      paramLabel = "FILE",
      description = "Plan each start and goal of this Moving AI .scen file.")
  private @Nullable Path scenarios;

  @Option(
      names = "--save",
      paramLabel = "FILE",
      description = "Save the plan as a tilt problem, which solve replays.")
  private @Nullable Path save;

  @Option(names = "--json", description = "Print a JSON object for each problem or scenario.")
  private boolean json;

  @Mixin private MazeFileOptions format;
  @Mixin private PluginOptions plugins;

  private final List<String> saved = new ArrayList<>();

  public PlanCommand(Terminal terminal) {
    this.terminal = terminal;
  }

  @Override
  public Integer call() throws IOException {
    if (scenarios != null
        && (files.size() > 1 || start.isGiven() || goals.isGiven() || save != null)) {
      throw CommandFailure.badInput(
          "--scenarios goes with one maze; leave out --start, --goal and --save");
    }
    if (save != null) {
      for (Path file : files) {
        OutOption.checkApart(save, file);
      }
      WholeFiles.prepareFile(save);
    }
    CheckedPlanner planner =
        new CheckedPlanner(
            PluginOptions.chooseOne(plugins.load(terminal), ProblemKind.ROUTE, name));
    if (scenarios != null) {
      planScenarios(planner, format.first(terminal, files.get(0)), scenarios);
      return ExitStatus.ANSWER;
    }
    for (Path file : files) {
      format.forEach(
          terminal,
          file,
          ReadOptions::forRoute,
          (read, where) ->
              plan(
                  planner,
                  new RouteProblem(
                      read.maze(), start.required(read), goals.required(read), rules.over(read))));
    }
    if (save != null && saved.isEmpty()) {
      terminal.tell("tiltyard: there is no route, so " + save + " was not written");
    } else if (save != null) {
      WholeFiles.write(save, String.join("\n", saved) + "\n");
    }
    return ExitStatus.ANSWER;
  }

  private void plan(CheckedPlanner planner, RouteProblem problem) {
    Optional<Route> route = planner.plan(problem);
    if (json) {
      terminal.print(RouteJson.of(route));
    } else if (route.isPresent()) {
      terminal.print(PlanText.steps(problem, route.get()));
    } else {
      terminal.print(
          "no route (" + problem.rules() + "); " + RulesOptions.word(planner.advise(problem)));
    }
    if (save != null) {
      route.ifPresent(found -> saved.add(ProblemJson.of(problem.replaying(found))));
    }
  }

  private void planScenarios(CheckedPlanner planner, MazeFile map, Path file) {
    List<Scenario> all;
    try (TextInput input = terminal.open(file)) {
      all = Scenario.readAll(input, map.maze());
    }
    terminal.tell(
        "tiltyard: note: the published lengths allow diagonal steps, so they equal those of --moves"
            + " steer --minimize cells only in corridors one cell wide");
    Function<RouteProblem, Optional<Route>> prepared = planner.prepare(map.maze());
    for (Scenario scenario : all) {
      boolean isSound = map.maze().isOpen(scenario.start()) && map.maze().isOpen(scenario.goal());
      Optional<Route> route =
          isSound
              ? prepared.apply(
                  new RouteProblem(
                      map.maze(), scenario.start(), Set.of(scenario.goal()), rules.over(map)))
              : Optional.empty();
      terminal.print(json ? RouteJson.of(route) : PlanText.scenario(scenario, route));
    }
  }
}
