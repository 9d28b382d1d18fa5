package org.tiltyard.compare.internal.experiment;

import java.util.List;
import java.util.SplittableRandom;
import java.util.function.Function;
import org.tiltyard.compare.internal.cost.Sizes;
import org.tiltyard.compare.internal.cost.Stride;
import org.tiltyard.model.Maze;
import org.tiltyard.runner.internal.problem.Question;

/**
 * The problems on which a solver is profiled.
 *
 * @param rules the rules of all its problems, in words; empty if there is no choice of rules
 */
public record ProfilePlan(String rules, List<Sweep> sweeps) {
  /**
   * A family of problems at any sizes.
   *
   * @param title words to follow "on"
   * @param isRegular whether its problems differ in nothing but their sizes
   */
  public record Shape(String title, boolean isRegular, Function<Sizes, Question<?, ?>> question) {}

  /** Problems of one shape, which grow by at most that many steps from the first sizes. */
  public record Sweep(Shape shape, Stride stride, Sizes first, int steps, boolean hasMemory) {}

  /** Where a maze has its blocks. */
  public interface Blocks {
    boolean isBlock(int row, int col, int side);

    /** A larger maze extends a smaller one, so that chance differs less between the sizes. */
    static Blocks random(double share, long seed) {
      return (row, col, side) ->
          row + col > 0
              && new SplittableRandom(seed + ((long) row << 40) + ((long) col << 20)).nextDouble()
                  < share;
    }

    default Maze maze(int side) {
      String[] rows = new String[side];
      for (int row = 0; row < side; row++) {
        StringBuilder cells = new StringBuilder();
        for (int col = 0; col < side; col++) {
          cells.append(isBlock(row, col, side) ? '#' : '.');
        }
        rows[row] = cells.toString();
      }
      return Maze.of(rows);
    }
  }
}
