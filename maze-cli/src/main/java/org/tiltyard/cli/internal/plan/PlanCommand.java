package org.tiltyard.cli.internal.plan;

import com.google.common.base.Splitter;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.tiltyard.api.ProblemKind;
import org.tiltyard.api.Solvers;
import org.tiltyard.app.internal.route.CheckedPlanner;
import org.tiltyard.app.internal.route.Exploration;
import org.tiltyard.app.internal.route.PlanText;
import org.tiltyard.app.internal.sink.SinkQuery;
import org.tiltyard.cli.internal.answers.Answers;
import org.tiltyard.cli.internal.answers.Panel;
import org.tiltyard.cli.internal.options.CallCost;
import org.tiltyard.cli.internal.options.CommandInputs;
import org.tiltyard.cli.internal.options.CountOption;
import org.tiltyard.cli.internal.options.GoalOption;
import org.tiltyard.cli.internal.options.MazeFileOptions;
import org.tiltyard.cli.internal.options.PlainArguments;
import org.tiltyard.cli.internal.options.PluginOptions;
import org.tiltyard.cli.internal.options.RulesOptions;
import org.tiltyard.cli.internal.options.StartOption;
import org.tiltyard.cli.internal.terminal.CommandFailure;
import org.tiltyard.cli.internal.terminal.ExitStatus;
import org.tiltyard.cli.internal.terminal.Terminal;
import org.tiltyard.io.ProblemJson;
import org.tiltyard.io.ReadOptions;
import org.tiltyard.io.RouteJson;
import org.tiltyard.io.Scenario;
import org.tiltyard.io.ScenarioReader;
import org.tiltyard.io.TextInput;
import org.tiltyard.io.internal.content.MazeFile;
import org.tiltyard.io.internal.output.WholeFiles;
import org.tiltyard.io.internal.print.Figures;
import org.tiltyard.io.internal.print.JsonLine;
import org.tiltyard.io.internal.print.Printable;
import org.tiltyard.model.InvalidProblemException;
import org.tiltyard.model.Route;
import org.tiltyard.model.RouteProblem;
import org.tiltyard.model.SinkAnswer;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(
    name = "plan",
    description =
        "Find the tilts that bring the ball to a goal at least cost, or that sink many balls.",
    footer = {
      "  tiltyard plan examples/ice.txt",
      "  tiltyard plan examples/ice.txt --solver dfs,bfs,astar --count",
      "  tiltyard plan examples/ice.txt --moves steer --minimize cells --save route.json",
      "  tiltyard plan examples/ring.txt --start 1,1 --goal 3,3 --arrive stop",
      "  tiltyard plan examples/sink.txt --ball-mark O --blocker-mark B --hole-mark @"
    })
public final class PlanCommand implements Callable<Integer> {
  private final Terminal terminal;

  @Spec private CommandSpec spec;

  @Parameters(
      arity = "1..*",
      paramLabel = "FILE",
      description = "Route problems, sink puzzles or mazes, in any format. - is standard input.")
  private List<Path> files = new ArrayList<>();

  @Mixin private StartOption start = new StartOption();
  @Mixin private GoalOption goals = new GoalOption();
  @Mixin private RulesOptions rules = new RulesOptions();

  @Option(
      names = "--solver",
      paramLabel = "NAME",
      description = "The planner. Default: jump. Several names, or all, are compared.")
  private @Nullable String name;

  @Option(
      names = "--scenarios",
      paramLabel = "FILE",
      description =
          "Plan each start and goal of this Moving AI .scen file. The maze is prepared once,"
              + " and with several planners the table shows totals.")
  private @Nullable Path scenarios;

  @Option(
      names = "--save",
      paramLabel = "FILE",
      description = "Save the plan as a tilt problem, which solve replays.")
  private @Nullable Path save;

  @Option(names = "--json", description = "Print a JSON object for each problem or scenario.")
  private boolean json;

  @Mixin private CountOption count = new CountOption();
  @Mixin private MazeFileOptions format = new MazeFileOptions();
  @Mixin private PluginOptions plugins = new PluginOptions();

  private final List<String> saved = new ArrayList<>();
  private @Nullable Comparison comparison;

  public PlanCommand(Terminal terminal) {
    this.terminal = terminal;
  }

  public PlanCommand(Terminal terminal, PlainArguments arguments) {
    this(terminal);
    files.addAll(arguments.files());
    plugins.paths().addAll(arguments.plugins());
    name = arguments.solvers().isEmpty() ? null : arguments.solvers().get(0);
    json = arguments.json();
  }

  @Override
  public Integer call() throws IOException {
    try {
      return planAll();
    } finally {
      count.close();
    }
  }

  private int planAll() throws IOException {
    if (scenarios != null
        && (files.size() > 1 || start.isGiven() || goals.isGiven() || save != null)) {
      throw CommandFailure.badInput(
          "--scenarios goes with one maze; leave out --start, --goal and --save");
    }
    if (save != null) {
      CommandInputs.prepareOutput(save, CommandInputs.of(spec));
    }
    Panel panel =
        new Panel(
            terminal,
            plugins,
            count,
            name == null ? List.of() : Splitter.on(',').splitToList(name),
            false);
    if (scenarios != null) {
      planScenarios(routePlanners(), format.first(terminal, files.get(0)), scenarios);
    }
    for (Path file : scenarios == null ? files : List.<Path>of()) {
      if (namesSeveral() && files.size() > 1 && !json) {
        terminal.print(Printable.line(file.toString()) + ":");
      }
      format.forEach(
          terminal,
          file,
          ReadOptions::forRoute,
          (read, where) -> {
            if (read.hasManyPieces()) {
              planSink(panel, read, where);
            } else {
              planRoute(read);
            }
          });
    }
    if (save != null && saved.isEmpty()) {
      terminal.tell("tiltyard: there is no route, so " + save + " was not written");
    } else if (save != null) {
      WholeFiles.write(save, String.join("\n", saved) + "\n");
    }
    return comparison != null && comparison.hasWrongPlanner()
        ? ExitStatus.WRONG_SOLVER
        : panel.status();
  }

  private boolean namesSeveral() {
    return name != null && (name.contains(",") || name.equals(Solvers.ALL));
  }

  private void planSink(Panel panel, MazeFile read, String where) {
    if (start.isGiven()
        || goals.isGiven()
        || rules.isGiven()
        || read.statedRules().isPresent()
        || save != null) {
      throw new InvalidProblemException(
          "a sink puzzle has fixed rules, and takes no --start, --goal, --moves, --arrive,"
              + " --minimize or --save");
    }
    Answers<SinkAnswer> answers =
        panel.ask(new SinkQuery(read.toSink(), namesSeveral() || count.isOn()), where);
    terminal.print(json ? List.of(answers.toJson().toString()) : answers.lines());
  }

  private void planRoute(MazeFile read) {
    read.requireOneBall("a route");
    List<CheckedPlanner> planners = routePlanners().planners();
    RouteProblem problem =
        new RouteProblem(read.maze(), start.required(read), goals.required(read), rules.over(read));
    if (planners.size() > 1) {
      routePlanners().print(problem);
    } else {
      plan(planners.get(0), problem);
    }
  }

  /** They are found only when a route comes, since --solver may name a planner for sink puzzles. */
  private Comparison routePlanners() {
    if (comparison == null) {
      comparison = new Comparison(terminal, plugins.planners(terminal, name), this::cost, json);
    }
    if (comparison.planners().size() > 1 && save != null) {
      throw CommandFailure.badInput(
          "--save takes one planner's route; name only one with --solver");
    }
    return comparison;
  }

  private Optional<CallCost> cost(CheckedPlanner planner, RouteProblem problem) {
    return count.isOn()
        ? Optional.of(
            count.of(
                terminal,
                plugins,
                ProblemKind.ROUTE,
                planner.discovered(),
                ProblemJson.of(problem)))
        : Optional.empty();
  }

  /** A route, and what --count adds to it. */
  private record Outcome(Optional<Route> route, OptionalInt expanded, Optional<CallCost> cost) {
    static Outcome uncounted(Optional<Route> route) {
      return new Outcome(route, OptionalInt.empty(), Optional.empty());
    }

    String toJson() {
      String plan = RouteJson.of(route);
      if (cost.isEmpty()) {
        return plan;
      }
      JsonLine figures = new JsonLine();
      expanded.ifPresent(states -> figures.with("expanded", states));
      cost.get().addTo(figures);
      return plan.substring(0, plan.length() - 1) + ", " + figures.toString().substring(1);
    }

    String figuresInWords() {
      return (expanded.isPresent() ? Figures.exact(expanded.getAsInt()) + " expanded, " : "")
          + cost.map(CallCost::inWords).orElse("");
    }
  }

  private Outcome counted(CheckedPlanner planner, RouteProblem problem) {
    Exploration search = planner.explore(problem, 1);
    return new Outcome(search.route(), search.expanded(), cost(planner, problem));
  }

  private void plan(CheckedPlanner planner, RouteProblem problem) {
    Outcome outcome =
        count.isOn() ? counted(planner, problem) : Outcome.uncounted(planner.plan(problem));
    Optional<Route> route = outcome.route();
    if (json) {
      terminal.print(outcome.toJson());
    } else if (route.isPresent()) {
      terminal.print(PlanText.steps(problem, route.get()));
    } else {
      terminal.print(
          "no route (" + problem.rules() + "); " + RulesOptions.word(planner.advise(problem)));
    }
    if (!json && count.isOn()) {
      terminal.print(outcome.figuresInWords());
    }
    if (save != null) {
      route.ifPresent(found -> saved.add(ProblemJson.of(problem.replaying(found))));
    }
  }

  private void planScenarios(Comparison chosen, MazeFile map, Path file) {
    map.requireOneBall("a scenario");
    List<CheckedPlanner> planners = chosen.planners();
    List<Scenario> all;
    try (TextInput input = terminal.open(file)) {
      all = ScenarioReader.read(input, map.maze());
    }
    terminal.tell(
        "tiltyard: note: the published lengths allow diagonal steps, so they equal those of --moves"
            + " steer --minimize cells only in corridors one cell wide");
    Function<Scenario, Optional<RouteProblem>> problemOf =
        scenario ->
            Optional.of(scenario)
                .filter(
                    sound -> map.maze().isOpen(sound.start()) && map.maze().isOpen(sound.goal()))
                .map(
                    sound ->
                        new RouteProblem(
                            map.maze(), sound.start(), Set.of(sound.goal()), rules.over(map)));
    if (planners.size() > 1) {
      chosen.printAll(
          all.stream().flatMap(scenario -> problemOf.apply(scenario).stream()).toList());
      return;
    }
    Function<RouteProblem, Optional<Route>> prepared = planners.get(0).prepare(map.maze());
    for (Scenario scenario : all) {
      Outcome outcome =
          problemOf
              .apply(scenario)
              .map(
                  problem ->
                      count.isOn()
                          ? counted(planners.get(0), problem)
                          : Outcome.uncounted(prepared.apply(problem)))
              .orElse(Outcome.uncounted(Optional.empty()));
      terminal.print(
          json
              ? outcome.toJson()
              : (PlanText.scenario(scenario, outcome.route()) + " " + outcome.figuresInWords())
                  .strip());
    }
  }
}
