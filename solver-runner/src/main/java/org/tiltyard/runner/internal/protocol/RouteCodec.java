package org.tiltyard.runner.internal.protocol;

import static com.google.common.base.Preconditions.checkArgument;
import static java.util.Objects.requireNonNull;

import java.util.Optional;
import org.tiltyard.api.ProblemKind;
import org.tiltyard.api.RoutePlanner;
import org.tiltyard.api.Solver;
import org.tiltyard.io.InputException;
import org.tiltyard.io.MazeFileReader;
import org.tiltyard.io.ProblemJson;
import org.tiltyard.io.RouteJson;
import org.tiltyard.io.TextInput;
import org.tiltyard.model.Cell;
import org.tiltyard.model.InvalidProblemException;
import org.tiltyard.model.Maze;
import org.tiltyard.model.Route;
import org.tiltyard.model.RouteProblem;
import org.tiltyard.model.RouteRules;
import org.tiltyard.runner.internal.Fault;
import org.tiltyard.runner.internal.Verdict;
import org.tiltyard.runner.internal.process.SolverProcess;

/** A route problem goes out as JSON, and the JSON of {@code plan} comes back. */
public final class RouteCodec implements ProblemCodec {
  private static final String UNSUPPORTED = "{\"supported\": false}";

  private static final RouteProblem TINY = new RouteProblem(Maze.of(".."), new Cell(0, 0), new Cell(0, 1));

/** For {@link java.util.ServiceLoader}. */
  public RouteCodec() {}

  /**
   * Returns the planner's answer, which is not yet checked against the maze.
   *
   * @throws Fault with {@link Verdict#NA} if it does not support the problem's rules
   */
  public static Optional<Route> plan(SolverProcess process, RouteProblem problem) throws Fault {
    return parse(
        process.solve(
            ProblemJson.of(problem),
            RouteCodec::anObject,
            process.program().hosted() ? "a route: a list of cells, each straight on from the last" : "an object such as {\"found\": true, \"letters\": \"RD\"}"),
        problem);
  }

  public static boolean supports(SolverProcess process, RouteRules rules) throws Fault {
return !process.solve(ProblemJson.of(TINY.under(rules)), answer -> answer, "").equals(UNSUPPORTED);
}

private static String anObject(String answer) {
    checkArgument(answer.strip().startsWith("{"));
    return answer;
  }

  public static Optional<Route> parse(String answer, RouteProblem problem) throws Fault {
    if (answer.matches("\\s*\\{\\s*\"supported\"\\s*:\\s*false\\s*}\\s*")) {
      throw new Fault(Fault.Kind.DECLINED, "it does not support " + problem.rules());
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
    return Optional.of(
        ProblemJson.of(TINY));
  }

  @Override
  public Work read(Solver solver, String question) {
    RoutePlanner planner = (RoutePlanner) solver;
    RouteProblem problem =
        new MazeFileReader(TextInput.of("the judge", question)).first().toRoute();
    return new Work(
        () -> 0,
        () ->
            planner.supports(problem.rules())
                ? new Answer(
                    requireNonNull(
                        planner.plan(problem),
                        "plan() returned null; for no route, return Optional.empty()"))
                : UNSUPPORTED);
  }

  /** It becomes text only after the call has been timed. */
  private record Answer(Optional<Route> route) {
    @Override
    public String toString() {
      return RouteJson.of(route);
    }
  }
}
