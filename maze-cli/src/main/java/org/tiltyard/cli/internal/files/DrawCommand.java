package org.tiltyard.cli.internal.files;

import com.google.common.collect.Streams;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.tiltyard.app.internal.balls.BallsScenes;
import org.tiltyard.app.internal.picture.ExploredSvg;
import org.tiltyard.app.internal.picture.ExploredText;
import org.tiltyard.app.internal.picture.Scene;
import org.tiltyard.app.internal.picture.Scenes;
import org.tiltyard.app.internal.picture.SvgPicture;
import org.tiltyard.app.internal.picture.TextPicture;
import org.tiltyard.app.internal.route.CheckedPlanner;
import org.tiltyard.app.internal.route.Exploration;
import org.tiltyard.app.internal.sink.SinkQuery;
import org.tiltyard.app.internal.sink.SinkScenes;
import org.tiltyard.cli.internal.answers.Panel;
import org.tiltyard.cli.internal.options.CountOption;
import org.tiltyard.cli.internal.options.EventsOption;
import org.tiltyard.cli.internal.options.GoalOption;
import org.tiltyard.cli.internal.options.MazeFileOptions;
import org.tiltyard.cli.internal.options.OutOption;
import org.tiltyard.cli.internal.options.PluginOptions;
import org.tiltyard.cli.internal.options.RulesOptions;
import org.tiltyard.cli.internal.options.StartOption;
import org.tiltyard.cli.internal.terminal.CommandFailure;
import org.tiltyard.cli.internal.terminal.ExitStatus;
import org.tiltyard.cli.internal.terminal.Terminal;
import org.tiltyard.io.internal.content.MazeFile;
import org.tiltyard.io.internal.content.Pieces;
import org.tiltyard.io.internal.content.Schedule;
import org.tiltyard.model.BallsProblem;
import org.tiltyard.model.Cell;
import org.tiltyard.model.Route;
import org.tiltyard.model.RouteProblem;
import org.tiltyard.model.TiltProblem;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "draw",
    description = "Draw a maze with its trajectory, its best plan or its saved chase.",
    footer = {
      "  tiltyard draw examples/ring-1.json",
      "  tiltyard draw examples/ice.txt --out plan.svg",
      "  tiltyard draw examples/ice.txt --solver dfs,bfs,astar --explored",
      "  tiltyard draw examples/billion-seconds.json --animate --out roll.svg"
    })
public final class DrawCommand implements Callable<Integer> {
  private final Terminal terminal;

  @Parameters(
      paramLabel = "FILE",
      description = "A maze, a problem or a saved game, in any format. - is standard input.")
  private Path file;

  @Option(
      names = "--svg",
      description =
          "Write SVG. An --out that ends in .svg implies it. It holds at most 200,000 moves"
              + " and 100,000 goals, and up to 30 tilts are numbered.")
  private boolean svg;

  @Option(
      names = "--animate",
      description =
          "Write an animated SVG of at most 20,000 moves, which loops within 47 s. A rest of any"
              + " length takes as long as four cells. Of many balls, or of events that repeat, it"
              + " shows the first 40 tilts.")
  private boolean animate;

  @Option(names = "--bare", description = "Draw only the maze and its marks, as for a handout.")
  private boolean bare;

  @Option(
      names = "--explored",
      description =
          "Show what each planner expanded, side by side. A maze of over 100 cells a side, or"
              + " 56 in text, is scaled down.")
  private boolean explored;

  @Mixin private StartOption start;
  @Mixin private EventsOption events;
  @Mixin private GoalOption goals;
  @Mixin private RulesOptions rules;

  @Option(
      names = "--solver",
      paramLabel = "NAME",
      description = "The planner, or with --explored several. Default: jump.")
  private @Nullable String name;

  @Mixin private MazeFileOptions format;
  @Mixin private OutOption out;
  @Mixin private PluginOptions plugins;

  public DrawCommand(Terminal terminal) {
    this.terminal = terminal;
  }

  @Override
  public Integer call() throws IOException {
    checkOptions();
    MazeFile read = format.first(terminal, file);
    if (svg || animate || out.endsWith(".svg")) {
      String picture =
          explored
              ? ExploredSvg.of(searches(read, ExploredSvg.MAX_SIDE), animate)
              : animate
                  ? SvgPicture.of(scenesOf(read).get(0), true)
                  : SvgPicture.sideBySide(scenesOf(read));
      out.write(terminal, text -> text.write(picture));
    } else {
      boolean inColour = terminal.allowsColour() && !out.isFile();
      Iterator<String> lines =
          explored
              ? ExploredText.lines(searches(read, ExploredText.MAX_SIDE), inColour).iterator()
              : scenesOf(read).stream()
                  .map(scene -> TextPicture.lines(scene, inColour))
                  .reduce((one, next) -> Streams.concat(one, Stream.of(""), next))
                  .orElseThrow()
                  .iterator();
      out.write(
          terminal,
          text -> {
            while (lines.hasNext()) {
              text.append(lines.next()).append('\n');
            }
          });
    }
    return ExitStatus.ANSWER;
  }

  private void checkOptions() throws IOException {
    out.prepare();
    if (Stream.of(".png", ".jpg", ".jpeg", ".gif", ".pdf").anyMatch(out::endsWith)) {
      throw CommandFailure.badInput(
          "draw writes text or SVG; let --out end in .svg, and convert that");
    }
    if (explored && (bare || events.isGiven())) {
      throw CommandFailure.badInput(
          "--explored shows a planner's search; leave out --bare, --events and --end");
    }
    if (events.isGiven() && (goals.isGiven() || rules.isGiven())) {
      throw CommandFailure.badInput(
          "a picture shows events or a plan; leave out --events and --end, or --goal and the"
              + " rules");
    }
  }

  /** Returns one scene, or for a still picture of a sink puzzle one for each tilt. */
  private List<Scene> scenesOf(MazeFile read) {
    if (!read.hasManyPieces()) {
      read.requireOneBall("a picture of one ball");
      return List.of(oneBall(read));
    }
    if (start.isGiven() || goals.isGiven() || rules.isGiven()) {
      throw CommandFailure.badInput(
          "the file has many pieces; leave out --start, --goal and the rules");
    }
    Pieces pieces = read.pieces();
    if (!bare && (events.isGiven() || read.timeline().isPresent())) {
      return List.of(manyBalls(read.toBalls(events.over(terminal, read))));
    }
    if (bare || pieces.holes().isEmpty()) {
      return List.of(
          Scenes.crowd(read.maze(), read.balls(), pieces.blockers(), pieces.holes(), ""));
    }
    Panel panel =
        new Panel(terminal, plugins, new CountOption(), Stream.ofNullable(name).toList(), false);
    Scene plan =
        SinkScenes.of(
            read.toSink(),
            panel.askUncounted(new SinkQuery(read.toSink(), false), file.toString()));
    return animate ? List.of(plan) : plan.stills();
  }

  private Scene manyBalls(BallsProblem problem) {
    return animate ? BallsScenes.moving(problem) : BallsScenes.end(problem);
  }

  private Scene oneBall(MazeFile read) {
    boolean asksPlan = goals.isGiven() || rules.isGiven();
    boolean hasPuzzle =
        start.over(read).isPresent() && !read.goals().isEmpty() && read.domokun().isEmpty();
    if (!bare && !asksPlan && read.game().isPresent()) {
      return Scenes.of(read.game().get());
    }
    if (!bare && (events.isGiven() || (!asksPlan && read.timeline().isPresent()))) {
      Cell ball = start.required(read);
      Schedule schedule = events.over(terminal, read);
      TiltProblem problem = schedule.of(read.maze(), ball);
      return schedule.period().isEmpty()
          ? Scenes.of(problem)
          : manyBalls(BallsProblem.of(problem, schedule.period()));
    }
    if (!bare && (asksPlan || hasPuzzle)) {
      return plan(routeOf(read));
    }
    return Scenes.still(read.maze(), start.over(read), goals.over(read), read.domokun(), "");
  }

  private RouteProblem routeOf(MazeFile read) {
    read.requireOneBall(explored ? "a search that --explored shows" : "a route");
    return new RouteProblem(
        read.maze(), start.required(read), goals.required(read), rules.over(read));
  }

  /** A planner that declines the rules is left out, unless all do. */
  private List<Exploration> searches(MazeFile read, int maxSide) {
    RouteProblem problem = routeOf(read);
    List<CheckedPlanner> planners = plugins.planners(terminal, name);
    boolean anySupports = planners.stream().anyMatch(planner -> planner.supports(problem.rules()));
    List<Exploration> searches = new ArrayList<>();
    for (CheckedPlanner planner : planners) {
      if (anySupports && !planner.supports(problem.rules())) {
        terminal.tell(
            "tiltyard: note: "
                + planner.name()
                + " declines these rules"
                + planner.reasonToDecline(problem.rules()));
      } else {
        searches.add(planner.explore(problem, maxSide));
      }
    }
    return searches;
  }

  private Scene plan(RouteProblem problem) {
    List<CheckedPlanner> planners = plugins.planners(terminal, name);
    if (planners.size() > 1) {
      throw CommandFailure.badInput("several planners need --explored; add it, or name only one");
    }
    CheckedPlanner planner = planners.get(0);
    Optional<Route> route = planner.plan(problem);
    if (route.isPresent()) {
      return Scenes.of(problem, route.get());
    }
    terminal.tell(
        "tiltyard: note: there is no route; " + RulesOptions.word(planner.advise(problem)));
    return Scenes.still(
        problem.maze(),
        Optional.of(problem.start()),
        List.copyOf(problem.goals()),
        Optional.empty(),
        "no route (" + problem.rules() + ")");
  }
}
