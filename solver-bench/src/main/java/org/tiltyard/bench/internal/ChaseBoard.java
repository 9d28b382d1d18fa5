package org.tiltyard.bench.internal;

import org.tiltyard.model.ChaseProblem;
import org.tiltyard.model.random.Chases;

/** A kind of maze for the chase. */
public enum ChaseBoard {
  SMALL("15 x 15, perfect", 15, 0),
  SMALL_LOOPS("15 x 15, 50% loops", 15, 0.5),
  LARGE("25 x 25, perfect", 25, 0),
  LARGE_FEW_LOOPS("25 x 25, 5% loops", 25, 0.05),
  LARGE_LOOPS("25 x 25, 50% loops", 25, 0.5);

  private final String title;
  private final int side;
  private final double loops;

  ChaseBoard(String title, int side, double loops) {
    this.title = title;
    this.side = side;
    this.loops = loops;
  }

  String title() {
    return title;
  }

  ChaseProblem problem(int difficulty, long seed) {
    return Chases.generate(side, side, loops, difficulty, false, seed);
  }
}
