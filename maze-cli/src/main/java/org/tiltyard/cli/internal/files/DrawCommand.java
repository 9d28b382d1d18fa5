package org.tiltyard.cli.internal.files;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.tiltyard.api.ProblemKind;
import org.tiltyard.app.internal.picture.Scene;
import org.tiltyard.app.internal.picture.Scenes;
import org.tiltyard.app.internal.picture.SvgPicture;
import org.tiltyard.app.internal.picture.TextPicture;
import org.tiltyard.app.internal.route.CheckedPlanner;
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
import org.tiltyard.io.MazeFile;
import org.tiltyard.model.Route;
import org.tiltyard.model.RouteProblem;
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
      "  tiltyard draw examples/billion-seconds.json --animate --out roll.svg"
    })
public final class DrawCommand implements Callable<Integer> {
  private final Terminal terminal;

  @Parameters(
      paramLabel = "FILE",
      description = "A maze, a problem or a saved game, in any format. - is standard input.")
  private Path file;

  @Option(names = "--svg", description = "Write SVG. An --out that ends in .svg implies it.")
  private boolean svg;

  @Option(
      names = "--animate",
      description = "Write animated SVG, in which long rests are cut short.")
  private boolean animate;

  @Option(names = "--bare", description = "Draw only the maze and its marks, as for a handout.")
  private boolean bare;

  @Mixin private StartOption start;
  @Mixin private EventsOption events;
  @Mixin private GoalOption goals;
  @Mixin private RulesOptions rules;

  @Option(names = "--solver", paramLabel = "NAME", description = "The planner. Default: jump.")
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
    Scene scene = sceneOf(format.first(terminal, file));
    if (svg || animate || out.endsWith(".svg")) {
      String picture = SvgPicture.of(scene, animate);
      out.write(terminal, text -> text.write(picture));
    } else {
      Iterator<String> lines =
          TextPicture.lines(scene, terminal.allowsColour() && !out.isFile()).iterator();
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
    out.checkApartFrom(file);
    out.checkApartFrom(events.table().orElse(file));
    if (Stream.of(".png", ".jpg", ".jpeg", ".gif", ".pdf").anyMatch(out::endsWith)) {
      throw CommandFailure.badInput(
          "draw writes text or SVG; let --out end in .svg, and convert that");
    }
    if (events.isGiven() && (goals.isGiven() || rules.isGiven())) {
      throw CommandFailure.badInput(
          "a picture shows events or a plan; leave out --events and --end, or --goal and the"
              + " rules");
    }
  }

  private Scene sceneOf(MazeFile read) {
    boolean asksPlan = goals.isGiven() || rules.isGiven();
    boolean hasPuzzle =
        start.over(read).isPresent() && !read.goals().isEmpty() && read.domokun().isEmpty();
    if (!bare && !asksPlan && read.game().isPresent()) {
      return Scenes.of(read.game().get());
    }
    if (!bare && (events.isGiven() || (!asksPlan && read.timeline().isPresent()))) {
      return Scenes.of(events.complete(terminal, read, start.required(read)));
    }
    if (!bare && (asksPlan || hasPuzzle)) {
      return plan(
          new RouteProblem(
              read.maze(), start.required(read), goals.required(read), rules.over(read)));
    }
    return Scenes.still(read.maze(), start.over(read), goals.over(read), read.domokun(), "");
  }

  private Scene plan(RouteProblem problem) {
    CheckedPlanner planner =
        new CheckedPlanner(
            PluginOptions.chooseOne(plugins.load(terminal), ProblemKind.ROUTE, name));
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
