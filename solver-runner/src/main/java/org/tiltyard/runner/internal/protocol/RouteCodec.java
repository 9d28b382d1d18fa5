package org.tiltyard.runner.internal.protocol;

import static com.google.common.base.Preconditions.checkArgument;
import static java.util.Objects.requireNonNull;

import com.google.common.base.Strings;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.tiltyard.api.ProblemKind;
import org.tiltyard.api.RoutePlanner;
import org.tiltyard.api.Solver;
import org.tiltyard.io.InputException;
import org.tiltyard.io.MazeFileReader;
import org.tiltyard.io.ProblemJson;
import org.tiltyard.io.RouteJson;
import org.tiltyard.io.TextInput;
import org.tiltyard.io.internal.print.JsonLine;
import org.tiltyard.model.Cell;
import org.tiltyard.model.InvalidProblemException;
import org.tiltyard.model.Maze;
import org.tiltyard.model.Route;
import org.tiltyard.model.RouteProblem;
import org.tiltyard.model.RouteRules;
import org.tiltyard.runner.internal.Fault;
import org.tiltyard.runner.internal.Verdict;
import org.tiltyard.runner.internal.process.HostMessages;
import org.tiltyard.runner.internal.process.SolverProcess;

/** A route problem goes out as JSON, and the JSON of {@code plan} comes back. */
public final class RouteCodec implements ProblemCodec {
  private static final String UNSUPPORTED = "{\"supported\": false";
  private static final Pattern DECLINING =
      Pattern.compile(
          "\\s*\\{\\s*\"supported\"\\s*:\\s*false\\s*(?:,\\s*\"reason\"\\s*:\\s*\"(.*)\"\\s*)?}\\s*");
  private static final Pattern NOT_EXACT = Pattern.compile("\"exact\"\\s*:\\s*false");
  private static final String EXPLORE = "explore ";

  private static final RouteProblem TINY =
      new RouteProblem(Maze.of(".."), new Cell(0, 0), new Cell(0, 1));

  /** For {@link java.util.ServiceLoader}. */
  public RouteCodec() {}

  /**
   * Returns the planner's answer, which is not yet checked against the maze.
   *
   * @throws Fault with {@link Verdict#NA} if it does not support the problem's rules
   */
  public static Optional<Route> plan(SolverProcess process, RouteProblem problem) throws Fault {
    return parse(ask(process, problem), problem);
  }

  /** Returns the answer as it came. */
  public static String ask(SolverProcess process, RouteProblem problem) throws Fault {
    return process.solve(
        ProblemJson.of(problem),
        RouteCodec::anObject,
        process.program().hosted()
            ? "a route: a list of cells, each straight on from the last"
            : "an object such as {\"found\": true, \"letters\": \"RD\"}");
  }

  /** Returns whether an answer is promised to have the least cost. */
  public static boolean isExact(String answer) {
    return !NOT_EXACT.matcher(answer).find();
  }

  /** Has a hosted planner answer a problem, given as JSON, and report what it expands. */
  public static Expanded explore(SolverProcess process, String problem) throws Fault {
    return Expanded.decode(process.ask(HostMessages.ASK + " " + EXPLORE + problem));
  }

  public static boolean promisesLeastCost(SolverProcess process, RouteRules rules) throws Fault {
    return isExact(ask(process, TINY.under(rules)));
  }

  public static boolean supports(SolverProcess process, RouteRules rules) throws Fault {
    return !ask(process, TINY.under(rules)).startsWith(UNSUPPORTED);
  }

  private static String anObject(String answer) {
    checkArgument(answer.strip().startsWith("{"));
    return answer;
  }

  public static Optional<Route> parse(String answer, RouteProblem problem) throws Fault {
    Matcher declining = DECLINING.matcher(answer);
    if (declining.matches()) {
      throw new Fault(
          Fault.Kind.DECLINED,
          "it does not support "
              + problem.rules()
              + (Strings.isNullOrEmpty(declining.group(1))
                  ? ""
                  : ", because " + declining.group(1)));
    }
    try {
      return RouteJson.read(TextInput.of("its answer", answer), problem);
    } catch (InputException e) {
      throw new Fault(Fault.Kind.WRONG_ANSWER, String.valueOf(e.getMessage()));
    } catch (InvalidProblemException e) {
      throw new Fault(Fault.Kind.WRONG_ANSWER, "the plan is invalid: " + e.getMessage());
    }
  }

  @Override
  public ProblemKind<?> problem() {
    return ProblemKind.ROUTE;
  }

  @Override
  public Optional<String> warmUp() {
    return Optional.of(ProblemJson.of(TINY));
  }

  @Override
  public Work read(Solver solver, String question) {
    RoutePlanner planner = (RoutePlanner) solver;
    boolean explores = question.startsWith(EXPLORE);
    RouteProblem problem =
        new MazeFileReader(
                TextInput.of("the judge", explores ? HostMessages.argumentOf(question) : question))
            .first()
            .toRoute();
    if (!planner.supports(problem.rules())) {
      String declining =
          new JsonLine()
              .with("supported", false)
              .with("reason", Strings.nullToEmpty(planner.reasonToDecline(problem.rules())))
              .toString();
      return new Work(() -> 0, () -> (explores ? "0  " : "") + declining);
    }
    boolean isExact = planner.promisesLeastCost(problem.rules());
    return new Work(
        () -> 0,
        explores
            ? () -> Expanded.search(planner, problem, route -> new Answer(route, isExact))
            : () -> new Answer(planner.plan(problem), isExact));
  }

  /** It becomes text only after the call has been timed. */
  private record Answer(Optional<Route> route, boolean isExact) {
    Answer {
      requireNonNull(route, "plan() returned null; for no route, return Optional.empty()");
    }

    @Override
    public String toString() {
      String json = RouteJson.of(route);
      return isExact ? json : "{\"exact\": false, " + json.substring(1);
    }
  }
}
