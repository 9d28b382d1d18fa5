package org.tiltyard.model.random;

import java.util.List;
import java.util.function.BiConsumer;
import org.tiltyard.model.Direction;
import org.tiltyard.model.Maze;
import org.tiltyard.model.SeededRandom;

/**
 * How to generate a maze. With the same seed it gives the same maze on every JDK.
 *
 * @param thinWalls true for thin walls between cells, false for walls that are blocks
 * @param share for {@link Algorithm#ROCKS}, the share of places that get a wall; for the others,
 *     the share of dead ends that are opened, which at 0 leaves a perfect maze
 */
public record MazeRecipe(Algorithm algorithm, int rows, int cols, boolean thinWalls, double share) {
  /** The ways to make a maze. */
  public enum Algorithm {
    BACKTRACKER,
    WILSON,
    DIVISION,
    ROCKS
  }

  public MazeRecipe {
    Mazes.checkSize(rows, cols);
    Mazes.checkShare(algorithm == Algorithm.ROCKS ? "walls" : "loops", share);
  }

  /** Returns the recipe of a board on which that share of the cells are blocks. */
  public static MazeRecipe rocks(int rows, int cols, double share) {
    return new MazeRecipe(Algorithm.ROCKS, rows, cols, false, share);
  }

  public Maze make(long seed) {
    return switch (algorithm) {
      case BACKTRACKER -> carved(Backtracker::carve, seed);
      case WILSON -> carved(Wilson::carve, seed);
      case DIVISION -> carved(Division::carve, seed);
      case ROCKS -> thinWalls ? scatteredThinWalls(seed) : Mazes.scattered(rows, cols, share, seed);
    };
  }

  private Maze carved(BiConsumer<Passages, SeededRandom> carver, long seed) {
    SeededRandom random = new SeededRandom(seed);
    Passages passages =
        thinWalls ? new Passages(rows, cols) : new Passages((rows + 1) / 2, (cols + 1) / 2);
    carver.accept(passages, random);
    passages.openDeadEnds(share, random);
    return thinWalls ? passages.withThinWalls() : passages.withBlocks(rows, cols);
  }

  private Maze scatteredThinWalls(long seed) {
    SeededRandom random = new SeededRandom(seed);
    Passages passages = new Passages(rows, cols);
    for (Direction side : List.of(Direction.UP, Direction.LEFT)) {
      for (int cell = 0; cell < rows * cols; cell++) {
        if ((passages.board.exits(cell) & side.bit()) != 0 && !random.chance(share)) {
          passages.cut(cell, side);
        }
      }
    }
    return passages.withThinWalls();
  }
}
