package org.tiltyard.jump.internal.balls;

import com.google.common.primitives.Ints;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import org.tiltyard.jump.internal.runs.Runs;
import org.tiltyard.model.BallsProblem;
import org.tiltyard.model.Cell;
import org.tiltyard.model.Direction;
import org.tiltyard.model.Limits;
import org.tiltyard.model.Maze;
import org.tiltyard.model.Tilt;

/**
 * The balls on the board, in no order. Balls are alike, so a tilt may let them pass through each
 * other, as long as the same cells end up taken. First each ball rolls as if it were alone. Then
 * those that reached the wall are stacked on the free cells that are nearest to it.
 */
public final class Balls implements Tilts.Action {
  final Maze maze;
  final boolean hasHoles;

  /** In these runs a hole is a block, so where the maze has an exit at a run's end, balls fall. */
  final Runs runs;

  private final int[] balls;
  private int count;

  /** The wall cells of the balls that are yet to be stacked. */
  private final int[] atWall;

  /** During a tilt, a wall cell has its stack's height, and any other taken cell is not 0. */
  private final short[] marks;

  public Balls(BallsProblem problem) {
    maze = problem.maze();
    hasHoles = !problem.holes().isEmpty();
    count = problem.balls().size();
    long moves = (long) count * problem.timeline().size() * Math.min(problem.rounds() + 1, 10);
    runs = Runs.forOneCall(maze.withBlocks(problem.holes()), Ints.saturatedCast(moves / 4));
    balls = new int[count];
    Arrays.setAll(balls, ball -> maze.indexOf(problem.balls().get(ball)));
    atWall = new int[count];
    marks = new short[maze.cellCount()];
  }

  @Override
  public void tilt(Direction way, long seconds) {
    int code = Tilt.toward(way).code();
    int stride = maze.stride(way);
    int steps = (int) Math.min(seconds, Limits.MAX_SIDE);
    int free = 0;
    int stacked = 0;
    for (int i = 0; i < count; i++) {
      int ball = balls[i];
      int run = runs.run(ball, code);
      int end = ball + run * stride;
      boolean endsAtHole = hasHoles && (maze.exits(end) & way.bit()) != 0;
      if (steps < (endsAtHole ? run + 1 : run)) {
        balls[free++] = ball + steps * stride;
        marks[ball + steps * stride] = 1;
      } else if (!endsAtHole) {
        atWall[stacked++] = end;
      }
    }
    for (int i = 0; i < stacked; i++) {
      int end = atWall[i];
      int height = marks[end];
      while (free > 0 && marks[end - height * stride] != 0) {
        height++;
      }
      marks[end] = (short) (height + 1);
      balls[free + i] = end - height * stride;
    }
    count = free + stacked;
    for (int i = 0; i < count; i++) {
      marks[balls[i]] = 0;
    }
  }

  int count() {
    return count;
  }

  int cellOf(int ball) {
    return balls[ball];
  }

  int[] indices() {
    return Arrays.copyOf(balls, count);
  }

  BitSet taken() {
    BitSet taken = new BitSet(maze.cellCount());
    for (int i = 0; i < count; i++) {
      taken.set(balls[i]);
    }
    return taken;
  }

  /** Puts the balls on these cells instead. */
  public void place(BitSet taken) {
    count = 0;
    for (int cell = taken.nextSetBit(0); cell >= 0; cell = taken.nextSetBit(cell + 1)) {
      balls[count++] = cell;
    }
  }

  /** Returns their cells in reading order, into which a set of bits sorts them in linear time. */
  public List<Cell> cells() {
    place(taken());
    List<Cell> cells = new ArrayList<>(count);
    for (int i = 0; i < count; i++) {
      cells.add(maze.cellAt(balls[i]));
    }
    return cells;
  }
}
