package org.tiltyard.web.internal.playground;

import java.util.List;
import java.util.stream.IntStream;
import org.tiltyard.io.ProblemJson;
import org.tiltyard.io.internal.JsonLine;
import org.tiltyard.model.Cell;
import org.tiltyard.model.InvalidProblemException;
import org.tiltyard.model.Maze;
import org.tiltyard.model.TiltProblem;
import org.tiltyard.model.Timeline;
import org.tiltyard.reference.Trajectory;

/**
 * Model values as the pages hold them. Times travel as text, since JavaScript would round those
 * past 2^53.
 */
final class Drafts {
  static final int MAX_EVENTS = 100_000;

  private Drafts() {}

  static JsonLine of(Maze maze, Cell start) {
    return new JsonLine()
        .with("board", new JsonLine.Raw(ProblemJson.of(Form.fitting(maze))))
        .with("start", typed(start));
  }

  static JsonLine of(TiltProblem problem) {
    return of(problem.maze(), problem.start())
        .with("events", events(problem.timeline()))
        .with("end_time", String.valueOf(problem.endTime()));
  }

  static String typed(Cell cell) {
    return cell.row() + "," + cell.col();
  }

  static List<List<Object>> events(Timeline timeline) {
    checkEvents(timeline.size());
    return IntStream.range(0, timeline.size())
        .mapToObj(
            event -> List.<Object>of(String.valueOf(timeline.time(event)), timeline.tilt(event)))
        .toList();
  }

  static void checkEvents(int count) {
    if (count > MAX_EVENTS) {
      throw new InvalidProblemException(
          "there are "
              + count
              + " events; the playground's limit is "
              + MAX_EVENTS
              + ", and the command line takes more");
    }
  }

  /** Returns the ball's way, for the page to draw. */
  static List<JsonLine> stretches(Trajectory trajectory) {
    return trajectory
        .stretches()
        .map(
            stretch ->
                new JsonLine()
                    .with("begin", String.valueOf(stretch.begin()))
                    .with("end", String.valueOf(stretch.end()))
                    .with("tilt", stretch.tilt())
                    .with("from", stretch.from())
                    .with("to", stretch.to())
                    .with("stop", stretch.stop()))
        .toList();
  }
}
