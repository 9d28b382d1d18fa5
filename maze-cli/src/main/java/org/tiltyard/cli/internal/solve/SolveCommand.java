package org.tiltyard.cli.internal.solve;

import com.google.common.collect.Lists;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import org.tiltyard.app.internal.StretchJson;
import org.tiltyard.app.internal.balls.BallsQuery;
import org.tiltyard.app.internal.balls.BallsScenes;
import org.tiltyard.app.internal.picture.Scene;
import org.tiltyard.app.internal.picture.TextPicture;
import org.tiltyard.app.internal.tilt.TiltQuery;
import org.tiltyard.app.internal.tilt.TrajectoryText;
import org.tiltyard.cli.internal.answers.Answers;
import org.tiltyard.cli.internal.answers.Panel;
import org.tiltyard.cli.internal.options.CountOption;
import org.tiltyard.cli.internal.options.PlainArguments;
import org.tiltyard.cli.internal.options.PluginOptions;
import org.tiltyard.cli.internal.terminal.CommandFailure;
import org.tiltyard.cli.internal.terminal.Terminal;
import org.tiltyard.io.internal.print.JsonLine;
import org.tiltyard.model.BallsOutcome;
import org.tiltyard.model.Cell;
import org.tiltyard.model.Limits;
import org.tiltyard.reference.Stretch;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
    name = "solve",
    description = "Say where the ball is, or many balls are, at the end time.",
    footer = {
      "  tiltyard solve examples/ring-1.json --explain",
      "  tiltyard solve examples/statement.txt",
      "  tiltyard solve examples/ring.txt --start 1,1 --events examples/ring-events.csv --end 12",
      "  tiltyard solve examples/billion-seconds.json --solver all --at 1e3,1e6",
      "  tiltyard solve examples/dish.txt --ball-mark O --events examples/spin.csv --period 48"
          + " --end 48e9"
    })
public final class SolveCommand implements Callable<Integer> {
  private final Terminal terminal;

  @Mixin private TiltInputs inputs = new TiltInputs();

  @Option(
      names = "--solver",
      split = ",",
      paramLabel = "NAME",
      description = "The solver. Default: jump. Several names, or all, run side by side.")
  private List<String> names = new ArrayList<>();

  @Option(
      names = "--explain",
      description =
          "Draw the ball's trail, and say what stopped it each time. At most the 120 x 120 cells"
              + " around its last cell are drawn. For many balls, draw the board at the end and, if"
              + " it has at most 400 cells, after each of the first 40 events.")
  private boolean explain;

  @Option(
      names = "--at",
      split = ",",
      paramLabel = "T",
      description = "Also give the cell at these times, before or after the end time.")
  private List<Long> times = new ArrayList<>();

  @Option(names = "--json", description = "Print a JSON object for each problem.")
  private boolean json;

  @Option(
      names = "--force",
      description =
          "Run a solver even if it estimates more than 6e10 steps. Otherwise it is refused or"
              + " skipped.")
  private boolean force;

  @Mixin private CountOption count = new CountOption();
  @Mixin private PluginOptions plugins = new PluginOptions();

  public SolveCommand(Terminal terminal) {
    this.terminal = terminal;
  }

  public SolveCommand(Terminal terminal, PlainArguments arguments) {
    this(terminal);
    arguments.files().forEach(inputs::add);
    plugins.paths().addAll(arguments.plugins());
    names.addAll(arguments.solvers());
    json = arguments.json();
  }

  @Override
  public Integer call() {
    try {
      return solve();
    } finally {
      count.close();
    }
  }

  private int solve() {
    for (long time : times) {
      if (time < 0 || time > Limits.MAX_TIME) {
        throw CommandFailure.badInput(
            "--at " + time + " is out of range; times are from 0 to 10^18");
      }
    }
    Panel panel = new Panel(terminal, plugins, count, names, force);
    inputs.forEach(
        terminal,
        (problem, where) -> solveOne(panel, problem, where),
        (problem, where) -> solveMany(panel, problem, where));
    return panel.status();
  }

  private void solveOne(Panel panel, TiltQuery query, String where) {
    if (query.hasPeriod() && (explain || count.isOn())) {
      throw CommandFailure.badInput(
          where
              + ": --explain and --count do not take a tilt problem with a period; give its start"
              + " as \"balls\" to use them");
    }
    Answers<Cell> answers = panel.ask(query, where);
    List<JsonLine> moments = new ArrayList<>();
    List<String> lines = new ArrayList<>();
    for (long time : times) {
      TiltQuery moment = query.until(time);
      Cell position = panel.askUncounted(moment, where + " at " + time);
      panel.verify(moment, position, where + " at " + time);
      moments.add(new JsonLine().with("time", time).with("position", position));
      lines.add("at " + time + ": " + position);
    }
    if (json) {
      JsonLine result = answers.toJson();
      if (!moments.isEmpty()) {
        result.with("at", moments);
      }
      if (explain) {
        List<Stretch> stretches = query.trajectory().stretches().toList();
        result.with(
            "stretches",
            Lists.transform(stretches, stretch -> StretchJson.of(stretch, time -> time)));
      }
      terminal.print(result.toString());
    } else {
      if (explain) {
        terminal.print(TrajectoryText.lines(query.problem(), query.trajectory()));
      }
      lines.addAll(answers.lines());
      terminal.print(lines);
    }
    if (explain || !times.isEmpty()) {
      panel.verify(query, answers.answer(), where);
    }
  }

  private void solveMany(Panel panel, BallsQuery query, String where) {
    if (!times.isEmpty()) {
      throw CommandFailure.badInput(
          where + ": --at does not take many balls; give each time as --end");
    }
    Answers<BallsOutcome> answers = panel.ask(query, where);
    if (explain && !json) {
      for (Scene board : BallsScenes.steps(query.problem(), answers.answer().balls())) {
        terminal.print(
            Stream.concat(TextPicture.lines(board, terminal.allowsColour()), Stream.of("")));
      }
    }
    terminal.print(json ? List.of(answers.toJson().toString()) : answers.lines());
  }
}
