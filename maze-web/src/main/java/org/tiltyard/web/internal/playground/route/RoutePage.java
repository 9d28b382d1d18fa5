package org.tiltyard.web.internal.playground.route;

import com.google.common.collect.ImmutableSet;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import org.tiltyard.api.ProblemKind;
import org.tiltyard.app.internal.route.CheckedPlanner;
import org.tiltyard.app.internal.route.Exploration;
import org.tiltyard.app.internal.route.PlanText;
import org.tiltyard.io.RouteJson;
import org.tiltyard.io.internal.content.Pieces;
import org.tiltyard.io.internal.print.JsonLine;
import org.tiltyard.model.Cell;
import org.tiltyard.model.Direction;
import org.tiltyard.model.Maze;
import org.tiltyard.model.Route;
import org.tiltyard.model.RouteProblem;
import org.tiltyard.model.RouteRules;
import org.tiltyard.model.Tilt;
import org.tiltyard.model.random.MazeRecipe;
import org.tiltyard.model.random.Puzzles;
import org.tiltyard.reference.Trajectory;
import org.tiltyard.runner.internal.problem.Question;
import org.tiltyard.runner.internal.problem.Reply;
import org.tiltyard.runner.internal.route.Expanded;
import org.tiltyard.runner.internal.route.RouteType;
import org.tiltyard.web.internal.playground.DraftJson;
import org.tiltyard.web.internal.playground.Form;
import org.tiltyard.web.internal.playground.JsonRoutes;
import org.tiltyard.web.internal.playground.ProblemPage;
import org.tiltyard.web.internal.playground.SolverQueue;

/** The route page's routes. */
public final class RoutePage implements ProblemPage {
  /** The most squares along a side of a picture of a search. */
  private static final int MAX_SIDE = 150;

  @Override
  public void addTo(JsonRoutes api, SolverQueue solvers) {
    api.post(
        "route/best",
        form -> best(read(form), new CheckedPlanner(solvers.defaultSolver(ProblemKind.ROUTE))));
    api.post("route/try", form -> attempt(read(form), form));
    api.post("route/generate", RoutePage::generate);
    solvers.addRoutes(api, RouteType.INSTANCE, RoutePage::read, RoutePage::verdict);
    api.postQueued("route/explore", form -> explore(form, solvers));
  }

  private static RouteRules rules(Form form) {
    return new RouteRules(
        form.choice("moves", RouteRules.Moves.class),
        form.choice("arrive", RouteRules.Arrive.class),
        form.choice("minimize", RouteRules.Minimize.class));
  }

  private static RouteProblem read(Form form) {
    Maze maze = form.maze();
    Cell start = form.openCell("start", maze);
    return Form.field(
        "goals",
        () -> new RouteProblem(maze, start, ImmutableSet.copyOf(form.cells("goals")), rules(form)));
  }

  private static JsonLine best(RouteProblem problem, CheckedPlanner planner) {
    Optional<Route> route = planner.plan(problem);
    JsonLine reply =
        described(problem, route.orElse(Route.builder().build()))
            .with("found", route.isPresent())
            .with("goals", problem.goals());
    if (route.isEmpty()) {
      reply.with(
          "advice", planner.advise(problem).inWords("steering", "letting the goal catch the ball"));
    }
    return reply;
  }

  /**
   * Plays the {@code ways} that a person pressed. One that moves nothing does not count, and none
   * follows a goal.
   */
  private static JsonLine attempt(RouteProblem problem, Form form) {
    Route.Builder route = Route.builder();
    List<Tilt> counted = new ArrayList<>();
    Cell ball = problem.start();
    for (Direction way : form.ways()) {
      if (problem.maze().canStep(ball, way) && !problem.goals().contains(ball)) {
        Cell next = problem.rules().steers() ? ball.step(way) : problem.roll(ball, way);
        route.roll(way, ball.distanceTo(next));
        counted.add(Tilt.toward(way));
        ball = next;
      }
    }
    return described(problem, route.build())
        .with("found", problem.goals().contains(ball))
        .with("ways", counted);
  }

  private static JsonLine described(RouteProblem problem, Route route) {
    DraftJson.checkCount(route.tilts(), "tilts in the route", DraftJson.MAX_EVENTS);
    return new JsonLine()
        .with("start", problem.start())
        .with("tilts", route.tilts())
        .with("cells", route.cells())
        .with("stretches", DraftJson.stretches(Trajectory.of(problem.replaying(route))));
  }

  /** The chosen planner searches in the child process. */
  private static Supplier<JsonLine> explore(Form form, SolverQueue solvers) {
    RouteProblem problem = read(form);
    Question<RouteProblem, RouteJson.Answer> question = RouteType.INSTANCE.question(problem);
    return solvers.ask(
        form,
        solver -> {
          Expanded expanded = Expanded.ask(solver, question.json());
          Reply<RouteProblem, RouteJson.Answer> checked = question.check(expanded.answer(), solver);
          Exploration search = new Exploration(form.text("solver"), problem, MAX_SIDE);
          expanded.replay(problem.maze(), search::add);
          search.finish(
              checked
                  .answer()
                  .flatMap(RouteJson.Answer::route)
                  .filter(route -> problem.faultIn(route).isEmpty()));
          JsonLine reply =
              verdict(checked)
                  .with("scale", search.scale())
                  .with("order", search.order())
                  .with("corners", search.corners());
          search.expanded().ifPresent(count -> reply.with("expanded", count));
          return reply;
        });
  }

  private static JsonLine verdict(Reply<RouteProblem, RouteJson.Answer> reply) {
    return SolverQueue.verdict(
            reply, answer -> answer.route().map(PlanText::summary).orElse("no route"))
        .with("exact", reply.answer().map(RouteJson.Answer::isExact).orElse(true))
        .with("cost_ratio", reply.costRatio());
  }

  private static JsonLine generate(Form form) {
    MazeRecipe recipe = form.recipe();
    int least = form.count("least", 0, DraftJson.MAX_EVENTS);
    RouteProblem puzzle =
        Form.field(
            "least", () -> Puzzles.generate(recipe, rules(form), least, form.number("seed")));
    return DraftJson.of(puzzle.maze(), List.of(puzzle.start()), puzzle.goals(), Pieces.NONE);
  }
}
