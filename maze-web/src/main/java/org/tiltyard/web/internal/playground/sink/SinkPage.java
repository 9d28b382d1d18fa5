package org.tiltyard.web.internal.playground.sink;

import com.google.common.collect.Lists;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import org.tiltyard.app.internal.sink.SinkQuery;
import org.tiltyard.io.internal.print.JsonLine;
import org.tiltyard.model.Board;
import org.tiltyard.model.Cell;
import org.tiltyard.model.Direction;
import org.tiltyard.model.SinkProblem;
import org.tiltyard.model.Tilt;
import org.tiltyard.runner.internal.sink.SinkType;
import org.tiltyard.web.internal.playground.Form;
import org.tiltyard.web.internal.playground.JsonRoutes;
import org.tiltyard.web.internal.playground.ProblemPage;
import org.tiltyard.web.internal.playground.SolverQueue;

/** The routes for a sink puzzle, whose holes the page sends as its {@code goals}. */
public final class SinkPage implements ProblemPage {
  @Override
  public void addTo(JsonRoutes api, SolverQueue solvers) {
    api.post("sink/try", form -> attempt(read(form), form.ways()));
    api.postQueued("sink/best", form -> best(form, solvers));
    solvers.addRoutes(
        api,
        SinkType.INSTANCE,
        SinkPage::read,
        reply -> SolverQueue.verdict(reply, new SinkQuery(reply.problem(), true)::inBrief));
  }

  private static SinkProblem read(Form form) {
    return new SinkProblem(
        form.maze(), form.cells("start"), form.cells("blockers"), form.cells("goals"));
  }

  /** Returns the last tilt that counts. One that moves nothing does not, nor one after the end. */
  private static JsonLine attempt(SinkProblem puzzle, List<Direction> ways) {
    Board board = new Board(puzzle.maze(), puzzle.holes());
    List<Direction> counted = new ArrayList<>();
    List<Cell> from = puzzle.pieces();
    List<Cell> to = from;
    Optional<SinkProblem> left = Optional.of(puzzle);
    for (Direction way : ways) {
      List<Cell> next = board.tilt(to, way, SinkProblem.WHOLE_TILT);
      if (left.isPresent() && !left.get().balls().isEmpty() && !next.equals(to)) {
        counted.add(way);
        from = to;
        to = next;
        left = left.get().after(way);
      }
    }
    return new JsonLine()
        .with("ways", Lists.transform(counted, Tilt::toward))
        .with("spoilt", left.isEmpty())
        .with("found", left.isPresent() && left.get().balls().isEmpty())
        .with("balls", puzzle.balls().size())
        .with("holes", puzzle.holes())
        .with("from", from)
        .with("to", to);
  }

  /** A search may take long and much memory, so it runs in the child process. */
  private static Supplier<JsonLine> best(Form form, SolverQueue solvers) {
    SinkProblem puzzle = read(form);
    return solvers.ask(
        form,
        solver -> {
          Optional<List<Direction>> plan = SinkType.INSTANCE.ask(solver, puzzle).plan();
          return new JsonLine()
              .with("found", plan.isPresent())
              .with("ways", Lists.transform(plan.orElse(List.of()), Tilt::toward));
        });
  }
}
