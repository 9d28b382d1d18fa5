package org.tiltyard.jump;

import org.tiltyard.model.Direction;

/**
 * {@link ByteRuns} with the end of every long roll worked out, so that such a roll is one load with
 * no arithmetic after it. That costs more than one timeline saves, so only prepared mazes have it.
 */
final class RestingCells implements Runs {
  private final ByteRuns runs;
  private final char[][] byTiltCode;

  RestingCells(ByteRuns runs, int rows) {
    this.runs = runs;
    byTiltCode = new char[Direction.values().length][rows << runs.rowShift()];
    for (int tiltCode = 0; tiltCode < byTiltCode.length; tiltCode++) {
      for (int ball = 0; ball < byTiltCode[tiltCode].length; ball++) {
        byTiltCode[tiltCode][ball] = (char) runs.rest(ball, tiltCode);
      }
    }
  }

  @Override
  public int rowShift() {
    return runs.rowShift();
  }

  @Override
  public int run(int ball, int tiltCode) {
    return runs.run(ball, tiltCode);
  }

  @Override
  public int rest(int ball, int tiltCode) {
    return byTiltCode[tiltCode][ball];
  }
}
