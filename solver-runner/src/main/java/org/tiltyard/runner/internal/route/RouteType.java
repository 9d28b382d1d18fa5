package org.tiltyard.runner.internal.route;

import java.util.List;
import java.util.Optional;
import org.tiltyard.api.ProblemKind;
import org.tiltyard.api.Solver;
import org.tiltyard.io.MazeFileReader;
import org.tiltyard.io.ProblemJson;
import org.tiltyard.io.RouteJson;
import org.tiltyard.io.TextInput;
import org.tiltyard.model.Cell;
import org.tiltyard.model.Maze;
import org.tiltyard.model.RouteProblem;
import org.tiltyard.model.RouteRules;
import org.tiltyard.reference.LeetCodeCheck;
import org.tiltyard.reference.PlanCheck;
import org.tiltyard.reference.RouteOptimum;
import org.tiltyard.runner.internal.Fault;
import org.tiltyard.runner.internal.problem.ProblemType;
import org.tiltyard.runner.internal.problem.Question;
import org.tiltyard.runner.internal.process.SolverIdentity;
import org.tiltyard.runner.internal.process.SolverProcesses;

/** The route problem, to which any valid route of the least cost is a right answer. */
public final class RouteType implements ProblemType<RouteProblem, RouteJson.Answer> {
  public static final RouteType INSTANCE = new RouteType();

  /** Returns a problem under those rules that any planner answers at once. */
  public static RouteProblem tinyUnder(RouteRules rules) {
    return new RouteProblem(Maze.of(".."), new Cell(0, 0), new Cell(0, 1)).under(rules);
  }

  /** Returns the question's optimum, without a second search for it. */
  public static RouteOptimum optimumOf(Question<RouteProblem, RouteJson.Answer> question) {
    return RouteOptimum.known(question.problem(), question.right().route());
  }

  @Override
  public ProblemKind<?> kind() {
    return ProblemKind.ROUTE;
  }

  @Override
  public String write(RouteProblem problem) {
    return ProblemJson.of(problem);
  }

  @Override
  public List<RouteProblem> read(TextInput input) {
    return new MazeFileReader(input).readRoutes();
  }

  @Override
  public String tiny() {
    return write(tinyUnder(RouteRules.USUAL));
  }

  @Override
  public RouteJson.Answer readAnswer(String line, RouteProblem problem, boolean isFromFunction)
      throws Fault {
    if (isFromFunction && LeetCodeCheck.isAnswer(line)) {
      // Such an answer holds no whole route, so a right one stands for the reference's.
      RouteJson.Answer best = solve(problem);
      Optional<String> mistake = LeetCodeCheck.mistakeIn(line, problem, best.route());
      if (mistake.isPresent()) {
        throw new Fault(Fault.Kind.WRONG_ANSWER, mistake.get());
      }
      return best;
    }
    RouteJson.Answer answer =
        ProblemType.readObject(
            line,
            isFromFunction
                ? "a route: a list of cells, each straight on from the last"
                : "an object such as {\"found\": true, \"letters\": \"RD\"}",
            input -> RouteJson.read(input, problem));
    if (answer.reasonToDecline().isPresent()) {
      String reason = answer.reasonToDecline().get();
      throw new Fault(
          Fault.Kind.DECLINED,
          "it does not support "
              + problem.rules()
              + (problem.maze().hasThinWalls()
                  ? " with thin walls"
                  : problem.goals().size() > 1 ? " with several goals" : "")
              + (reason.isEmpty() ? "" : ", because " + reason));
    }
    return answer;
  }

  @Override
  public RouteJson.Answer solve(RouteProblem problem) {
    return new RouteJson.Answer(RouteOptimum.of(problem).route(), true);
  }

  @Override
  public Optional<String> mistakeIn(
      Question<RouteProblem, RouteJson.Answer> question,
      RouteJson.Answer answer,
      boolean allowsInexact) {
    return new PlanCheck(question.problem(), optimumOf(question))
        .mistakeIn(answer.route(), answer.isExact() || !allowsInexact);
  }

  @Override
  public double costRatio(
      Question<RouteProblem, RouteJson.Answer> question, RouteJson.Answer answer) {
    return new PlanCheck(question.problem(), optimumOf(question)).costRatio(answer.route());
  }

  @Override
  public Solver standIn(SolverIdentity solver, SolverProcesses processes) {
    return new RouteStandIn(solver, processes);
  }
}
