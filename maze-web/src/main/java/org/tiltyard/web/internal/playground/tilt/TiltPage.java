package org.tiltyard.web.internal.playground.tilt;

import java.util.ArrayList;
import java.util.List;
import org.tiltyard.io.internal.print.JsonLine;
import org.tiltyard.io.internal.text.WholeNumbers;
import org.tiltyard.model.Cell;
import org.tiltyard.model.Maze;
import org.tiltyard.model.TiltProblem;
import org.tiltyard.model.Timeline;
import org.tiltyard.model.random.Timelines;
import org.tiltyard.reference.Trajectory;
import org.tiltyard.runner.internal.tilt.TiltType;
import org.tiltyard.web.internal.playground.DraftJson;
import org.tiltyard.web.internal.playground.Form;
import org.tiltyard.web.internal.playground.FormError;
import org.tiltyard.web.internal.playground.JsonRoutes;
import org.tiltyard.web.internal.playground.ProblemPage;
import org.tiltyard.web.internal.playground.SolverQueue;

/** The tilt page's routes. */
public final class TiltPage implements ProblemPage {

  @Override
  public void addTo(JsonRoutes api, SolverQueue solvers) {
    api.post("tilt/trajectory", form -> trajectory(read(form)));
    api.post("tilt/events", TiltPage::randomEvents);
    api.post("tilt/times", TiltPage::plainTimes);
    solvers.addRoutes(
        api,
        TiltType.INSTANCE,
        TiltPage::read,
        reply -> SolverQueue.verdict(reply, Cell::toString));
  }

  private static TiltProblem read(Form form) {
    Maze maze = form.maze();
    Timeline timeline;
    try {
      timeline = form.timeline();
    } catch (FormError ofEvent) {
      // The event may be out of view, and must not hide a fault of the start.
      try {
        form.openCell("start", maze);
      } catch (FormError ofStart) {
        throw new FormError(400, "start", ofStart.getMessage() + ". Also, " + ofEvent.getMessage());
      }
      throw ofEvent;
    }
    Cell start = form.openCell("start", maze);
    return Form.field(
        "end_time", () -> new TiltProblem(maze, start, timeline, form.number("end_time")));
  }

  /** The {@code horizon} is the first time at which a further event could go. */
  private static JsonLine trajectory(TiltProblem problem) {
    Trajectory trajectory = Trajectory.of(problem);
    Timeline timeline = problem.timeline();
    long afterEvents = timeline.size() == 0 ? 0 : timeline.time(timeline.size() - 1) + 1;
    return new JsonLine()
        .with("start", problem.start())
        .with("position", trajectory.end())
        .with("horizon", String.valueOf(Math.max(afterEvents, problem.endTime())))
        .with("stretches", DraftJson.stretches(trajectory));
  }

  private static JsonLine randomEvents(Form form) {
    int count = form.count("count", 0, DraftJson.MAX_EVENTS);
    Timeline timeline =
        Form.field("span", () -> Timelines.spread(count, form.number("span"), form.number("seed")));
    return new JsonLine()
        .with("events", DraftJson.events(timeline))
        .with("end_time", String.valueOf(form.number("span")));
  }

  /** Returns typed {@code times} as digits alone, so that the page can reckon with them. */
  private static JsonLine plainTimes(Form form) {
    List<String> times = new ArrayList<>();
    form.node("times")
        .forEach(time -> times.add(String.valueOf(WholeNumbers.parse(time.asText()))));
    return new JsonLine().with("times", times);
  }
}
