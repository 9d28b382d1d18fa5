package org.tiltyard.web.internal.playground.balls;

import java.util.Optional;
import java.util.OptionalLong;
import org.tiltyard.api.BallsSolver;
import org.tiltyard.api.ProblemKind;
import org.tiltyard.app.internal.balls.BallsQuery;
import org.tiltyard.io.internal.print.JsonLine;
import org.tiltyard.model.BallsOutcome;
import org.tiltyard.model.BallsProblem;
import org.tiltyard.model.Board;
import org.tiltyard.model.Direction;
import org.tiltyard.model.Tilt;
import org.tiltyard.model.Timeline;
import org.tiltyard.runner.internal.balls.BallsType;
import org.tiltyard.web.internal.playground.Form;
import org.tiltyard.web.internal.playground.JsonRoutes;
import org.tiltyard.web.internal.playground.ProblemPage;
import org.tiltyard.web.internal.playground.SolverQueue;

/** The routes for many balls. The page asks for one tilt at a time, since there may be 10^18. */
public final class BallsPage implements ProblemPage {
  @Override
  public void addTo(JsonRoutes api, SolverQueue solvers) {
    BallsSolver solver = solvers.defaultSolver(ProblemKind.BALLS).solver();
    api.post("balls/tilt", form -> tilt(read(form), form.number("number"), solver));
    solvers.addRoutes(
        api,
        BallsType.INSTANCE,
        BallsPage::read,
        reply -> SolverQueue.verdict(reply, new BallsQuery(reply.problem())::inBrief));
  }

  private static BallsProblem read(Form form) {
    Timeline timeline = form.timeline();
    OptionalLong period =
        form.text("period").isEmpty()
            ? OptionalLong.empty()
            : OptionalLong.of(form.number("period"));
    return new BallsProblem(
        form.maze(),
        form.cells("start"),
        form.cells("holes"),
        timeline,
        period,
        form.number("end_time"));
  }

  /** Returns the tilt of that number, counted through all rounds, or past the last one the end. */
  private static JsonLine tilt(BallsProblem whole, long number, BallsSolver solver) {
    Timeline timeline = whole.timeline();
    long tilts = whole.rounds() * timeline.size() + timeline.countBefore(whole.remainder());
    long time = whole.endTime();
    long seconds = 0;
    Tilt tilt = Tilt.FLAT;
    if (number >= 0 && number < tilts) {
      int event = (int) (number % timeline.size());
      long period = whole.period().orElse(whole.endTime());
      time = number / timeline.size() * period + timeline.time(event);
      seconds = Math.min(timeline.duration(event, period), whole.endTime() - time);
      tilt = timeline.tilt(event);
    }
    BallsProblem until =
        new BallsProblem(
            whole.maze(), whole.balls(), whole.holes(), timeline, whole.period(), time);
    BallsOutcome then = solver.solve(until);
    Optional<Direction> way = tilt.direction();
    Board board = new Board(whole.maze(), whole.holes());
    return new JsonLine()
        .with("tilts", tilts)
        .with("time", String.valueOf(time))
        .with("rounds", String.valueOf(until.rounds()))
        .with("answer", new BallsQuery(until).inBrief(then))
        .with("tilt", tilt)
        .with("holes", whole.holes())
        .with("from", then.balls())
        .with("to", way.isPresent() ? board.tilt(then.balls(), way.get(), seconds) : then.balls());
  }
}
