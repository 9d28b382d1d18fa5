package org.tiltyard.bench.internal;

import org.tiltyard.model.Cell;
import org.tiltyard.model.Maze;
import org.tiltyard.model.TiltProblem;
import org.tiltyard.model.Timeline;
import org.tiltyard.model.random.Timelines;

/** How a workload's events lie in time. */
enum Rhythm {
  CLASSIC("100 x 100, 10^4 events, 10^9 s"),
  BURSTS("100 x 100 with 5% walls, 10^4 events 1 to 5 s apart"),
  SPARSE("2000 x 2000 with 5% walls, 10 events, 10^9 s");

  private static final long LONG_TIME = 1_000_000_000;
  private static final int EVENTS = 10_000;
  private static final int LONGEST_BURST_GAP = 5;

  private final String summary;

  Rhythm(String summary) {
    this.summary = summary;
  }

  String summary() {
    return summary;
  }

  TiltProblem problem(Maze maze, Cell start, long seed) {
    if (this == BURSTS) {
      Timeline timeline = Timelines.bursts(EVENTS, LONGEST_BURST_GAP, seed);
      return new TiltProblem(maze, start, timeline, timeline.time(EVENTS - 1) + LONGEST_BURST_GAP);
    }
    Timeline timeline = Timelines.spread(this == SPARSE ? 10 : EVENTS, LONG_TIME, seed);
    return new TiltProblem(maze, start, timeline, LONG_TIME);
  }
}
