package org.tiltyard.judge.internal.tilt;

import org.tiltyard.model.Cell;
import org.tiltyard.model.Direction;
import org.tiltyard.model.Maze;
import org.tiltyard.model.Tilt;
import org.tiltyard.model.TiltProblem;
import org.tiltyard.model.Timeline;

/** Plausible wrong solvers. Each is the same right one with a single slip. */
enum WrongSolvers {
  NONE,
  END_INCLUSIVE,
  END_ONE_EARLY,
  LAST_EVENT_IGNORED,
  FIRST_EVENT_IGNORED,
  NOT_CUT_AT_END,
  EVENTS_AFTER_END_STEP_ONCE,
  TILTED_BEFORE_FIRST_EVENT,
  TURN_COSTS_A_SECOND,
  FLAT_KEEPS_ROLLING,
  REPEATED_TILT_SKIPPED,
  ALWAYS_SLIDES_TO_WALL,
  ONE_STEP_PER_EVENT,
  UP_AND_DOWN_SWAPPED,
  ANSWER_TRANSPOSED,
  WRAPS_AT_EDGE,
  ROW_ZERO_IS_WALL,
  ASSUMES_SQUARE,
  CHECKS_ONLY_LANDING_CELL,
  BOUNCES_OFF_WALLS,
  UNUSED_TIME_CARRIES_OVER,
  ROLL_CAPPED_BY_WIDTH,
  RUN_FITS_SIX_BITS,
  RUN_CAPPED_AT_98,
  SIDE_CAPPED_AT_99,
  DURATION_IN_BYTE,
  DURATION_IN_SHORT,
  TIMES_IN_FLOAT,
  STRIDE_TIMES_DURATION_OVERFLOWS,
  ONLY_9999_EVENTS,
  ONLY_LAST_1000_EVENTS,
  GIVES_UP_AFTER_A_MILLION_SECONDS,
  END_CAPPED_BELOW_A_BILLION;

  Cell solve(TiltProblem problem) {
    Timeline events = problem.timeline();
    int count = this == ONLY_9999_EVENTS ? Math.min(events.size(), 9999) : events.size();
    Cell ball = problem.start();
    Tilt previous = Tilt.FLAT;
    long spare = 0;
    for (int event = this == ONLY_LAST_1000_EVENTS ? Math.max(0, count - 1000) : 0;
        event < count;
        event++) {
      Tilt tilt =
          this == FLAT_KEEPS_ROLLING && events.tilt(event) == Tilt.FLAT
              ? previous
              : events.tilt(event);
      boolean skipped =
          (this == LAST_EVENT_IGNORED && event == count - 1)
              || (this == FIRST_EVENT_IGNORED && event == 0)
              || (this == REPEATED_TILT_SKIPPED && tilt == previous);
      if (tilt != Tilt.FLAT && !skipped) {
        long seconds =
            seconds(problem, event, count)
                + spare
                - (this == TURN_COSTS_A_SECOND && previous != Tilt.FLAT && previous != tilt
                    ? 1
                    : 0);
        Direction way = tilt.direction().orElseThrow();
        Cell to =
            roll(
                problem.maze(),
                ball,
                this == UP_AND_DOWN_SWAPPED && way.colStep() == 0 ? way.opposite() : way,
                seconds);
        spare =
            this == UNUSED_TIME_CARRIES_OVER
                ? seconds - Math.abs(to.row() - ball.row() + to.col() - ball.col())
                : 0;
        ball = to;
      }
      previous = tilt;
    }
    return this == ANSWER_TRANSPOSED ? new Cell(ball.col(), ball.row()) : ball;
  }

  private long seconds(TiltProblem problem, int event, int count) {
    long end =
        switch (this) {
          case END_INCLUSIVE -> problem.endTime() + 1;
          case END_ONE_EARLY -> problem.endTime() - 1;
          case GIVES_UP_AFTER_A_MILLION_SECONDS -> Math.min(problem.endTime(), 1_000_000);
          case END_CAPPED_BELOW_A_BILLION -> Math.min(problem.endTime(), 999_999_999);
          default -> problem.endTime();
        };
    long begin =
        this == TILTED_BEFORE_FIRST_EVENT && event == 0 ? 0 : problem.timeline().time(event);
    long next = event + 1 < count ? problem.timeline().time(event + 1) : end;
    long seconds = Math.max(0, Math.min(next, end) - begin);
    return switch (this) {
      case NOT_CUT_AT_END -> seconds > 0 ? next - begin : 0;
      case EVENTS_AFTER_END_STEP_ONCE -> Math.max(seconds, 1);
      case ALWAYS_SLIDES_TO_WALL -> seconds > 0 ? 1000 : 0;
      case ONE_STEP_PER_EVENT -> Math.min(seconds, 1);
      case ROLL_CAPPED_BY_WIDTH -> Math.min(seconds, problem.maze().cols());
      case RUN_FITS_SIX_BITS -> Math.min(seconds, 63);
      case RUN_CAPPED_AT_98 -> Math.min(seconds, 98);
      case DURATION_IN_BYTE -> seconds & 0xFF;
      case DURATION_IN_SHORT -> (short) seconds;
      case TIMES_IN_FLOAT -> (long) ((float) Math.min(next, end) - (float) begin);
      case STRIDE_TIMES_DURATION_OVERFLOWS -> (int) (seconds * 100) / 100;
      default -> seconds;
    };
  }

  private Cell roll(Maze maze, Cell ball, Direction way, long seconds) {
    long steps = Math.min(seconds, 1000);
    Cell landing =
        new Cell(
            ball.row() + (int) steps * way.rowStep(), ball.col() + (int) steps * way.colStep());
    if (this == CHECKS_ONLY_LANDING_CELL && steps > 0 && maze.isOpen(landing)) {
      return landing;
    }
    for (; steps > 0; steps--) {
      Cell next = ball.step(way);
      next =
          this == WRAPS_AT_EDGE
              ? new Cell(
                  Math.floorMod(next.row(), maze.rows()), Math.floorMod(next.col(), maze.cols()))
              : next;
      boolean imagined =
          (this == ROW_ZERO_IS_WALL && next.row() == 0)
              || (this == ASSUMES_SQUARE && next.col() >= maze.rows())
              || (this == SIDE_CAPPED_AT_99 && Math.max(next.row(), next.col()) == 99);
      if (maze.isOpen(next) && !imagined) {
        ball = next;
      } else if (this == BOUNCES_OFF_WALLS) {
        way = way.opposite();
      } else {
        break;
      }
    }
    return ball;
  }
}
