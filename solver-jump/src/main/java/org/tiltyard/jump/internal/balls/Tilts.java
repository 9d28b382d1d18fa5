package org.tiltyard.jump.internal.balls;

import org.tiltyard.model.BallsProblem;
import org.tiltyard.model.Direction;
import org.tiltyard.model.Maze;
import org.tiltyard.model.Timeline;

/**
 * Turns events into fewer tilts that have the same effect. A flat board moves nothing, and two
 * tilts the same way are one. A <em>full</em> tilt lasts until every ball rests, so its result
 * depends only on how many balls each run holds. With no holes, the opposite tilt just before it
 * leaves those numbers as they were, and is dropped.
 */
public final class Tilts {
  /** What is done with each tilt. */
  public interface Action {
    void tilt(Direction way, long seconds);
  }

  private Tilts() {}

  /** Goes through the tilts from time 0 until that time. */
  public static void forEach(BallsProblem problem, long until, Action action) {
    Timeline timeline = problem.timeline();
    boolean hasHoles = !problem.holes().isEmpty();
    Direction held = null;
    long heldFor = 0;
    int events = timeline.countBefore(until);
    for (int event = 0; event < events; event++) {
      Direction way = timeline.tilt(event).direction().orElse(null);
      long seconds = timeline.duration(event, until);
      if (way == held) {
        heldFor += seconds;
      } else if (way != null) {
        boolean undoes =
            way.opposite() == held && !hasHoles && isFull(problem.maze(), way, seconds);
        if (held != null && !undoes) {
          action.tilt(held, heldFor);
        }
        held = way;
        heldFor = seconds;
      }
    }
    if (held != null) {
      action.tilt(held, heldFor);
    }
  }

  static boolean isFull(Maze maze, Direction way, long seconds) {
    return seconds >= (way.rowStep() == 0 ? maze.cols() : maze.rows()) - 1;
  }
}
