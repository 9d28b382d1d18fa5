package org.tiltyard.jump;

import org.tiltyard.model.Maze;
import org.tiltyard.model.Timeline;

/**
 * {@link ByteRuns} with the end of every long roll worked out, so that such a roll is one load with
 * no arithmetic after it. It pays only over very many events.
 *
 * <p>Long rolls go from wall to wall. So the cells are given new numbers, those beside a wall
 * first, and the part of the table that is used stays in the first-level cache.
 */
final class RestingCells implements Runs {
  private static final int WAYS = 4;

  private final ByteRuns runs;
  private final long longestSide;

  // Numbers go up in fours, so that adding a tilt code gives an index. The largest just fits a
  // char.
  private final char[] numberOfBall;
  private final char[] ballOfNumber;
  private final char[] ends;

  RestingCells(Maze maze) {
    runs = new ByteRuns(maze);
    longestSide = Math.max(maze.rows(), maze.cols());
    numberOfBall = new char[maze.rows() * ByteRuns.ROW_LENGTH];
    ballOfNumber = new char[maze.cellCount()];
    ends = new char[WAYS * maze.cellCount()];
    numberCells(maze);
    for (int number = 0; number < ends.length; number += WAYS) {
      int ball = ballOfNumber[number / WAYS];
      for (int tiltCode = 0; tiltCode < WAYS; tiltCode++) {
        int end = ball + runs.run(ball, tiltCode) * Runs.stride(ByteRuns.ROW_LENGTH, tiltCode);
        ends[number + tiltCode] = numberOfBall[end];
      }
    }
  }

  private void numberCells(Maze maze) {
    int front = 0;
    int back = maze.cellCount();
    for (int row = 0; row < maze.rows(); row++) {
      for (int col = 0; col < maze.cols(); col++) {
        boolean isBesideWall = Integer.bitCount(maze.exits(row * maze.cols() + col)) < WAYS;
        int place = isBesideWall ? front++ : --back;
        int ball = row * ByteRuns.ROW_LENGTH + col;
        ballOfNumber[place] = (char) ball;
        numberOfBall[ball] = (char) (WAYS * place);
      }
    }
  }

  @Override
  public int width() {
    return ByteRuns.ROW_LENGTH;
  }

  @Override
  public int run(int ball, int tiltCode) {
    return runs.run(ball, tiltCode);
  }

  @Override
  public int playLongRolls(Timeline timeline, int first, long events, int ball) {
    int number = numberOfBall[ball];
    for (long todo = events; todo != 0; todo &= todo - 1) {
      int event = first + Long.numberOfTrailingZeros(todo);
      if (EventBlocks.gapAfter(timeline, event) < longestSide) {
        return SHORT_ROLL;
      }
      number = ends[number + timeline.tiltCode(event)];
    }
    return ballOfNumber[number / WAYS];
  }

  @Override
  public int playEach(Timeline timeline, int first, long events, int ball) {
    return runs.playEach(timeline, first, events, ball);
  }
}
