package org.tiltyard.cli.internal.tilt;

import com.google.errorprone.annotations.CanIgnoreReturnValue;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.tiltyard.api.Discovered;
import org.tiltyard.api.ProblemKind;
import org.tiltyard.api.Solvers;
import org.tiltyard.api.TiltSolver;
import org.tiltyard.app.internal.SolverFailure;
import org.tiltyard.app.internal.tilt.Attempt;
import org.tiltyard.app.internal.tilt.TiltResult;
import org.tiltyard.cli.internal.options.CallCost;
import org.tiltyard.cli.internal.options.CountOption;
import org.tiltyard.cli.internal.options.PlainArguments;
import org.tiltyard.cli.internal.options.PluginOptions;
import org.tiltyard.cli.internal.terminal.CommandFailure;
import org.tiltyard.cli.internal.terminal.ExitStatus;
import org.tiltyard.cli.internal.terminal.Terminal;
import org.tiltyard.io.ProblemJson;
import org.tiltyard.model.Cell;
import org.tiltyard.model.Limits;
import org.tiltyard.model.TiltProblem;
import org.tiltyard.reference.Trajectory;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
    name = "solve",
    description = "Say where the ball is at the end time.",
    footer = {
      "  tiltyard solve examples/ring-1.json --explain",
      "  tiltyard solve examples/statement.txt",
      "  tiltyard solve examples/ring.txt --start 1,1 --events examples/ring-events.csv --end 12",
      "  tiltyard solve examples/billion-seconds.json --solver all --at 1e3,1e6"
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
          "Draw the ball's trail, and say what stopped it each time. At most the 120 x 120"
              + " cells around its last cell are drawn.")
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

  private int status = ExitStatus.ANSWER;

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
    Solvers solvers = plugins.load(terminal, ProblemKind.TILT);
    List<Discovered<TiltSolver>> chosen = PluginOptions.choose(solvers, ProblemKind.TILT, names);
    boolean sideBySide = chosen.size() > 1 || names.contains(Solvers.ALL);
    inputs.forEach(
        terminal,
        (problem, where) -> {
          List<Attempt> attempts =
              chosen.stream()
                  .map(
                      found ->
                          sideBySide
                              ? Attempt.warmed(found, problem, force)
                              : Attempt.of(found, problem, force))
                  .toList();
          if (!sideBySide) {
            requireAnswer(attempts.get(0), where, () -> quickest(solvers, problem));
          }
          List<TiltResult.Moment> moments = new ArrayList<>();
          for (long time : times) {
            TiltProblem until =
                new TiltProblem(problem.maze(), problem.start(), problem.timeline(), time);
            Cell position =
                sideBySide
                    ? Trajectory.of(until).end()
                    : requireAnswer(
                        Attempt.of(chosen.get(0), until, force),
                        where + " at " + time,
                        () -> quickest(solvers, until));
            moments.add(new TiltResult.Moment(time, position));
          }
          report(
              new TiltResult(problem, attempts, sideBySide, explain, moments),
              costs(chosen, attempts, problem),
              where);
        });
    return status;
  }

  @CanIgnoreReturnValue
  private static Cell requireAnswer(
      Attempt attempt, String where, Supplier<Optional<String>> quickest) {
    String subject = where + ": " + attempt.solver() + " ";
    if (attempt instanceof Attempt.Refused refused) {
      String instead = quickest.get().map(name -> "use --solver " + name + ", or ").orElse("");
      throw CommandFailure.badInput(subject + refused.reason() + "; " + instead + "add --force");
    }
    if (attempt instanceof Attempt.Crashed crashed) {
      throw new SolverFailure(subject + crashed.reason(), crashed.cause());
    }
    return ((Attempt.Answered) attempt).position();
  }

  /** Returns a built-in solver that would not be refused: the default, if it is there. */
  private static Optional<String> quickest(Solvers solvers, TiltProblem problem) {
    return solvers.all(TiltSolver.class).stream()
        .filter(found -> found.plugin().isEmpty())
        .filter(
            found ->
                found.solver().estimateSteps(problem).orElse(Long.MAX_VALUE) <= Attempt.MAX_STEPS)
        .map(Discovered::name)
        .max(Comparator.comparing(ProblemKind.TILT.defaultSolver()::equals));
  }

  /** Returns the count of each solver that answered, if counts are asked for. */
  private Map<String, CallCost> costs(
      List<Discovered<TiltSolver>> solvers, List<Attempt> attempts, TiltProblem problem) {
    Map<String, CallCost> costs = new LinkedHashMap<>();
    for (int at = 0; count.isOn() && at < solvers.size(); at++) {
      if (attempts.get(at) instanceof Attempt.Answered) {
        costs.put(
            solvers.get(at).name(),
            count.of(
                terminal, plugins, ProblemKind.TILT, solvers.get(at), ProblemJson.of(problem)));
      }
    }
    return costs;
  }

  private void report(TiltResult result, Map<String, CallCost> costs, String where) {
    terminal.print(
        json ? Stream.of(TiltResultJson.of(result, costs)) : TiltResultText.lines(result, costs));
    for (TiltResult.Moment moment : result.moments()) {
      Cell right = result.trajectory().cellAt(moment.time());
      if (!right.equals(moment.position())) {
        tellOfWrong(where + " at " + moment.time(), right, "the solver");
      }
    }
    List<String> wrong = result.wrongSolvers();
    if (!wrong.isEmpty()) {
      tellOfWrong(where, result.trajectory().end(), String.join(", ", wrong));
    }
  }

  private void tellOfWrong(String where, Cell right, String solvers) {
    terminal.tell(
        "tiltyard: "
            + where
            + ": the right answer is "
            + right
            + ", which was not given by "
            + solvers);
    status = ExitStatus.WRONG_SOLVER;
  }
}
