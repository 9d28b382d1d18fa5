package org.tiltyard.bench.internal.jmh;

import java.util.ArrayList;
import java.util.List;

/**
 * Hands out problems in turn, for ever. Timed on a single problem, a solver looks several times
 * faster than it is, because the branch predictor learns that problem by heart.
 *
 * <p>A solver that needs over 0.25 s for all the timelines of a tilt workload rotates among fewer;
 * see {@link Answers}.
 */
final class Rotation<P> {
  private final List<P> problems;
  private int index;

  Rotation(List<P> problems) {
    this.problems = new ArrayList<>(problems);
  }

  P next() {
    index = index + 1 == problems.size() ? 0 : index + 1;
    return problems.get(index);
  }
}
