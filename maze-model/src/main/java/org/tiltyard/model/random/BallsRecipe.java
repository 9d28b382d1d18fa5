package org.tiltyard.model.random;

import com.google.common.math.LongMath;
import java.util.List;
import java.util.OptionalLong;
import org.tiltyard.model.BallsProblem;
import org.tiltyard.model.Cell;
import org.tiltyard.model.Maze;
import org.tiltyard.model.SeededRandom;
import org.tiltyard.model.Timeline;

/** How to generate a board: its maze, and how many balls and holes are put on it at random. */
public record BallsRecipe(MazeRecipe mazes, int balls, int holes) {
  /** Returns a new board under that schedule. */
  public BallsProblem make(
      Timeline timeline, OptionalLong period, long endTime, SeededRandom random) {
    Maze maze = mazes.make(random.nextLong());
    List<Cell> cells = Mazes.openCells(maze, balls + holes, random);
    return new BallsProblem(
        maze,
        cells.subList(0, balls),
        cells.subList(balls, cells.size()),
        timeline,
        period,
        endTime);
  }

  /** Returns a new board under rounds of up, left, down and right, each held until all rests. */
  public BallsProblem spun(long rounds, SeededRandom random) {
    long period = 4L * Math.max(mazes.rows(), mazes.cols());
    Timeline spin = Timelines.of(Timelines.Rhythm.SPIN, 4, period, 0);
    return make(spin, OptionalLong.of(period), LongMath.saturatedMultiply(rounds, period), random);
  }
}
