package org.tiltyard.judge.internal.tilt;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.tiltyard.model.Cell;
import org.tiltyard.model.Direction;
import org.tiltyard.model.Limits;
import org.tiltyard.model.Maze;
import org.tiltyard.model.Tilt;
import org.tiltyard.model.TiltProblem;
import org.tiltyard.model.Timeline;
import org.tiltyard.runner.internal.problem.Reply;

/**
 * The well-known ways to misread the rules. Each can say what it would answer.
 *
 * <p>A mistake is named if it reproduces the smallest wrong answer, at least 80% of the solver's
 * wrong answers, and at least 80% of all its answers.
 */
enum CommonMistake {
  ONE_SECOND_TOO_MANY("it runs one second too many. Seconds are 0 to end_time - 1"),
  ONE_SECOND_TOO_FEW("it stops one second early. Second end_time - 1 still counts"),
  LATE_EVENTS("a tilt takes effect one second late. It holds from its own time on"),
  LAST_TILT_DROPPED("the last tilt is not played. It holds until the end time"),
  PAST_THE_END("a tilt is held past the end time. It ends at min(next event, end time)"),
  ALWAYS_TO_THE_WALL("every tilt rolls the ball to the wall. It moves only one cell a second"),
  ONE_STEP_FOR_AN_EVENT(
      "an event moves the ball one cell. It moves in every second until the next"),
  MOMENTUM("the ball rolls on when the board goes flat. It has no momentum"),
  TILTED_FROM_THE_START(
      "the first tilt holds from time 0. Until the first event the board is flat"),
  UP_FOR_DOWN("up and down are swapped. Row 0 is at the top, so up lowers the row"),
  COLUMN_FIRST("the answer is [col, row]. It must be [row, col]"),
  THROUGH_WALLS("the ball passes through walls. Every cell on its way must be open"),
  NEVER_MOVES("the ball never leaves its start. Is the solver finished?");

  /** Of a solver's other wrong answers, the share that a mistake must also explain to be named. */
  private static final double CONVINCING = 0.8;

  private final String explanation;

  CommonMistake(String explanation) {
    this.explanation = explanation;
  }

  String explanation() {
    return explanation;
  }

  /** On a tiny case many mistakes give the same answer, so all the solver's replies decide. */
  static Optional<CommonMistake> behind(
      Reply<TiltProblem, Cell> smallest, List<Reply<TiltProblem, Cell>> replies) {
    List<Reply<TiltProblem, Cell>> wrong = replies.stream().filter(Reply::isWrong).toList();
    return Stream.of(values())
        .filter(mistake -> mistake.countExplained(List.of(smallest)) == 1)
        .filter(mistake -> mistake.countExplained(wrong) >= CONVINCING * wrong.size())
        .map(mistake -> Map.entry(mistake, mistake.countExplained(replies)))
        .filter(explained -> explained.getValue() >= CONVINCING * replies.size())
        .max(Map.Entry.comparingByValue())
        .map(Map.Entry::getKey);
  }

  private long countExplained(List<Reply<TiltProblem, Cell>> replies) {
    return replies.stream()
        .filter(reply -> reply.answer().equals(Optional.of(answer(reply.problem()))))
        .count();
  }

  Cell answer(TiltProblem problem) {
    Cell ball = problem.start();
    Tilt tilt = Tilt.FLAT;
    for (int event = 0; event < problem.timeline().size() && this != NEVER_MOVES; event++) {
      Tilt next = problem.timeline().tilt(event);
      tilt = this == MOMENTUM && next == Tilt.FLAT ? tilt : next;
      if (tilt != Tilt.FLAT) {
        Direction way = tilt.direction().orElseThrow();
        ball =
            roll(
                problem.maze(),
                ball,
                this == UP_FOR_DOWN && way.colStep() == 0 ? way.opposite() : way,
                seconds(problem, event));
      }
    }
    return this == COLUMN_FIRST ? new Cell(/* row= */ ball.col(), /* col= */ ball.row()) : ball;
  }

  private long seconds(TiltProblem problem, int event) {
    Timeline timeline = problem.timeline();
    boolean isLast = event == timeline.size() - 1;
    long begin = timeline.time(event);
    long next = isLast ? Long.MAX_VALUE : timeline.time(event + 1);
    long end = problem.endTime();
    long right = problem.duration(event);
    return switch (this) {
      case ONE_SECOND_TOO_MANY -> Math.min(next, end + 1) - begin;
      case ONE_SECOND_TOO_FEW -> Math.min(next, end - 1) - begin;
      // The answer is the same as one second too few, unless only later events are late.
      case LATE_EVENTS -> Math.min(isLast ? end : next + 1, end) - (begin == 0 ? 0 : begin + 1);
      case LAST_TILT_DROPPED -> isLast ? 0 : right;
      case PAST_THE_END -> isLast || right == 0 ? right : next - begin;
      case ALWAYS_TO_THE_WALL -> right > 0 ? Limits.MAX_SIDE : 0;
      case ONE_STEP_FOR_AN_EVENT -> Math.min(right, 1);
      case TILTED_FROM_THE_START -> event == 0 ? Math.min(next, end) : right;
      default -> right;
    };
  }

  private Cell roll(Maze maze, Cell ball, Direction way, long seconds) {
    for (;
        seconds > 0
            && (this == THROUGH_WALLS ? maze.contains(ball.step(way)) : maze.canStep(ball, way));
        seconds--) {
      ball = ball.step(way);
    }
    return ball;
  }
}
