package org.tiltyard.compare.internal.experiment;

import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.tiltyard.compare.internal.cost.Letter;
import org.tiltyard.compare.internal.cost.Sizes;
import org.tiltyard.model.Maze;
import org.tiltyard.runner.internal.problem.Question;

/**
 * The problems on which a solver is profiled.
 *
 * @param rules the rules of all its problems, in words; empty if there is no choice of rules
 * @param isSeeded whether the seed changes the problems
 * @param sweeps the sizes to count, of which a solver gets the first that it can afford
 * @param typicalSide smaller mazes are left out of a fit as far as possible, or 0 to keep them all
 */
public record ProfilePlan(
    String rules, boolean isSeeded, List<Shape> shapes, List<Sweeps> sweeps, int typicalSide) {
  /**
   * A family of problems that differ in nothing but their sizes. The mazes are regular, since a
   * random one would add noise to every count.
   *
   * @param title words to follow "on"
   * @param reach how many times the usual limit its sweep of events may cost. A list that is copied
   *     for each event takes visible time only when it is long, so the shape with the cheapest
   *     events goes on.
   * @param question makes the problem of some sizes
   */
  public record Shape(String title, int reach, Function<Sizes, Question<?, ?>> question) {}

  /**
   * The sizes to count.
   *
   * @param base where every sweep begins; its end time leaves every roll of every sweep its time
   * @param doublings how often each letter may double
   */
  public record Sweeps(Sizes base, Map<Letter, Integer> doublings) {}

  /** Where a regular maze has its blocks. */
  public interface Blocks {
    boolean isBlock(int row, int col, int side);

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
