package org.tiltyard.judge.internal.tilt;

import com.google.common.base.Splitter;
import com.google.common.collect.Lists;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.LongUnaryOperator;
import org.tiltyard.model.Cell;
import org.tiltyard.model.Maze;
import org.tiltyard.model.TiltProblem;
import org.tiltyard.model.Timeline;
import org.tiltyard.reference.Trajectory;

/** The ways to make a tilt problem smaller. Each gives none where it does not apply. */
final class TiltReductions {
  private TiltReductions() {}

  /** Removes events, and leaves the other times as they are. */
  static Optional<TiltProblem> events(TiltProblem problem, int first, int size) {
    return Optional.of(rebuilt(problem, problem.start(), first, size, time -> time));
  }

  /**
   * Removes events and the time they held. If they open the timeline, the ball starts after them.
   */
  static Optional<TiltProblem> eventsWithTheirTime(TiltProblem problem, int first, int size) {
    Timeline timeline = problem.timeline();
    long from = timeline.time(first);
    long to =
        first + size < timeline.size()
            ? timeline.time(first + size)
            : Math.max(from, problem.endTime());
    Cell start = first == 0 ? Trajectory.of(problem).cellAt(to) : problem.start();
    return Optional.of(rebuilt(problem, start, first, size, time -> without(time, from, to)));
  }

  /** Returns the seconds before an event, or from the last one to the end time. */
  static long gapLength(TiltProblem problem, int gap) {
    return (gap < problem.timeline().size() ? problem.timeline().time(gap) : problem.endTime())
        - gapStart(problem, gap);
  }

  private static long gapStart(TiltProblem problem, int gap) {
    return gap == 0 ? 0 : problem.timeline().time(gap - 1);
  }

  static Optional<TiltProblem> seconds(TiltProblem problem, int gap, long seconds) {
    boolean betweenEvents = gap > 0 && gap < problem.timeline().size();
    if (seconds > gapLength(problem, gap) - (betweenEvents ? 1 : 0)) {
      return Optional.empty();
    }
    long to = gapStart(problem, gap) + gapLength(problem, gap);
    return Optional.of(
        rebuilt(problem, problem.start(), 0, 0, time -> without(time, to - seconds, to)));
  }

  private static long without(long time, long from, long to) {
    return time <= from ? time : Math.max(from, time - (to - from));
  }

  private static TiltProblem rebuilt(
      TiltProblem problem, Cell start, int firstDropped, int dropped, LongUnaryOperator retime) {
    Timeline.Builder timeline = Timeline.builder();
    for (int event = 0; event < problem.timeline().size(); event++) {
      if (event < firstDropped || event >= firstDropped + dropped) {
        timeline.at(
            retime.applyAsLong(problem.timeline().time(event)), problem.timeline().tilt(event));
      }
    }
    return new TiltProblem(
        problem.maze(), start, timeline.build(), retime.applyAsLong(problem.endTime()));
  }

  static Optional<TiltProblem> rows(TiltProblem problem, int first, int size) {
    List<String> rows = new ArrayList<>(problem.maze().toRows());
    rows.subList(first, first + size).clear();
    return shifted(problem.start().row(), first, size)
        .map(row -> on(problem, rows, new Cell(row, problem.start().col())));
  }

  static Optional<TiltProblem> columns(TiltProblem problem, int first, int size) {
    List<String> rows =
        Lists.transform(
            problem.maze().toRows(), row -> row.substring(0, first) + row.substring(first + size));
    return shifted(problem.start().col(), first, size)
        .map(col -> on(problem, rows, new Cell(problem.start().row(), col)));
  }

  /** Opens a range of cells, counted row by row. */
  static Optional<TiltProblem> walls(TiltProblem problem, int first, int size) {
    String cells = String.join("", problem.maze().toRows());
    String opened = cells.substring(0, first) + ".".repeat(size) + cells.substring(first + size);
    return opened.equals(cells)
        ? Optional.empty()
        : Optional.of(
            on(
                problem,
                Splitter.fixedLength(problem.maze().cols()).splitToList(opened),
                problem.start()));
  }

  private static Optional<Integer> shifted(int start, int first, int size) {
    return start < first
        ? Optional.of(start)
        : start >= first + size ? Optional.of(start - size) : Optional.empty();
  }

  private static TiltProblem on(TiltProblem problem, List<String> rows, Cell start) {
    return new TiltProblem(Maze.of(rows), start, problem.timeline(), problem.endTime());
  }
}
