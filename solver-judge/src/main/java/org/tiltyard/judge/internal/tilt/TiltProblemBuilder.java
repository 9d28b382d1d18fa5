package org.tiltyard.judge.internal.tilt;

import com.google.errorprone.annotations.CanIgnoreReturnValue;
import java.util.List;
import org.tiltyard.model.Cell;
import org.tiltyard.model.Maze;
import org.tiltyard.model.Tilt;
import org.tiltyard.model.TiltProblem;
import org.tiltyard.model.Timeline;

/** Builds a problem by saying how long each tilt is held. */
final class TiltProblemBuilder {
  static final List<Tilt> NOT_FLAT = List.of(Tilt.UP, Tilt.DOWN, Tilt.LEFT, Tilt.RIGHT);

  private final Timeline.Builder timeline = Timeline.builder();
  private long now;

  /** Begins with that many seconds before the first event. */
  TiltProblemBuilder(long idle) {
    now = idle;
  }

  static Tilt opposite(Tilt tilt) {
    return NOT_FLAT.get(NOT_FLAT.indexOf(tilt) ^ 1);
  }

  @CanIgnoreReturnValue
  TiltProblemBuilder hold(Tilt tilt, long seconds) {
    timeline.at(now, tilt);
    now += seconds;
    return this;
  }

  TiltProblem on(Maze maze, Cell start) {
    return on(maze, start, now);
  }

  TiltProblem on(Maze maze, Cell start, long endTime) {
    return new TiltProblem(maze, start, timeline.build(), endTime);
  }
}
