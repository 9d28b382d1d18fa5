package org.tiltyard.judge.internal.tilt;

import java.util.Optional;
import java.util.function.LongUnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.tiltyard.judge.internal.MazeCuts;
import org.tiltyard.judge.internal.Shrinker;
import org.tiltyard.model.Cell;
import org.tiltyard.model.TiltProblem;
import org.tiltyard.model.Timeline;
import org.tiltyard.reference.Trajectory;

/** The ways to make a tilt problem smaller. Each gives none where it does not apply. */
final class TiltReductions {
  private static final MazeCuts<TiltProblem> MAZE =
      new MazeCuts<>(
          TiltProblem::maze,
          problem -> Stream.of(problem.start()),
          (problem, maze, moved) ->
              new TiltProblem(
                  maze, moved.apply(problem.start()), problem.timeline(), problem.endTime()));

  private TiltReductions() {}

  static void tryAll(Shrinker<TiltProblem> shrinker) {
    shrinker.cutPieces(problem -> problem.timeline().size(), TiltReductions::eventsWithTheirTime);
    shrinker.cutPieces(problem -> problem.timeline().size(), TiltReductions::events);
    MAZE.cutLines(shrinker);
    IntStream.rangeClosed(0, shrinker.best().timeline().size())
        .forEach(
            gap ->
                shrinker.lower(
                    gapLength(shrinker.best(), gap),
                    amount -> seconds(shrinker.best(), gap, amount)));
    MAZE.cutWalls(shrinker);
  }

  /** Removes events, and leaves the other times as they are. */
  private static Optional<TiltProblem> events(TiltProblem problem, int first, int size) {
    return Optional.of(rebuilt(problem, problem.start(), first, size, time -> time));
  }

  /**
   * Removes events and the time they held. If they open the timeline, the ball starts after them.
   */
  private static Optional<TiltProblem> eventsWithTheirTime(
      TiltProblem problem, int first, int size) {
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
  private static long gapLength(TiltProblem problem, int gap) {
    return (gap < problem.timeline().size() ? problem.timeline().time(gap) : problem.endTime())
        - gapStart(problem, gap);
  }

  private static long gapStart(TiltProblem problem, int gap) {
    return gap == 0 ? 0 : problem.timeline().time(gap - 1);
  }

  private static Optional<TiltProblem> seconds(TiltProblem problem, int gap, long seconds) {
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
}
