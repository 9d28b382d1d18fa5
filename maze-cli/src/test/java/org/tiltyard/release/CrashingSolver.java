package org.tiltyard.release;

import org.tiltyard.api.TiltSolver;
import org.tiltyard.model.Cell;
import org.tiltyard.model.TiltProblem;

/** A plug-in that makes {@code solve} print its {@code error} field. */
public final class CrashingSolver implements TiltSolver {
  @Override
  public String name() {
    return "crashing";
  }

  @Override
  public Cell solve(TiltProblem problem) {
    throw new IllegalStateException("it always does");
  }
}
