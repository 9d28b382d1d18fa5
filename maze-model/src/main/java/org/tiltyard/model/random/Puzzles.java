package org.tiltyard.model.random;

import com.google.common.base.Splitter;
import com.google.common.base.Stopwatch;
import com.google.common.primitives.Ints;
import java.time.Duration;
import java.util.Set;
import org.tiltyard.model.Cell;
import org.tiltyard.model.InvalidProblemException;
import org.tiltyard.model.Maze;
import org.tiltyard.model.RouteProblem;
import org.tiltyard.model.RouteRules;
import org.tiltyard.model.SeededRandom;

/** Generates route problems that can be solved. */
public final class Puzzles {
  /**
   * The search for a hard enough puzzle looks at about this many cells, which takes some seconds.
   */
  private static final int CELL_BUDGET = 100_000_000;

  private static final int MAX_TRIES = 200_000;

  /**
   * A second bound on the search, because some mazes take far longer to make than their size
   * suggests. Running out of time always throws, so the clock never changes which puzzle a seed
   * gives.
   */
  private static final Duration TIME_LIMIT = Duration.ofSeconds(15);

  private Puzzles() {}

  /** Returns the problem whose goal needs the most tilts from that start. */
  public static RouteProblem hardest(Maze maze, Cell start, RouteRules rules) {
    return new RouteProblem(
        maze, start, Set.of(new TiltsNeeded(maze, start, rules).hardest()), rules);
  }

  /**
   * Returns a puzzle that cannot be solved in fewer than {@code minTilts}. In a maze of rocks, the
   * search moves one rock at a time, and keeps each move that makes the puzzle no easier. For any
   * other kind of maze, each try generates a new maze.
   *
   * @throws InvalidProblemException if the search finds no such puzzle
   */
  public static RouteProblem generate(
      MazeRecipe recipe, RouteRules rules, int minTilts, long seed) {
    SeededRandom random = new SeededRandom(~seed);
    int tries = Ints.constrainToRange(CELL_BUDGET / (recipe.rows() * recipe.cols()), 1, MAX_TRIES);
    boolean hasRocks = recipe.algorithm() == MazeRecipe.Algorithm.ROCKS && !recipe.thinWalls();
    Stopwatch searching = Stopwatch.createStarted();
    Candidate best = Candidate.withRandomStart(recipe.make(seed), rules, random);
    for (int tried = 1; best.tilts() < minTilts; tried++) {
      if (tried == tries || searching.elapsed().compareTo(TIME_LIMIT) > 0) {
        throw new InvalidProblemException(
            "the hardest of "
                + tried
                + " puzzles needs "
                + best.tilts()
                + " tilts, not "
                + minTilts
                + "; ask for fewer, or for a larger maze or one of corridors");
      }
      // The first tries generate a new maze and start even for rocks, because a start may be walled
      // in.
      Candidate next =
          hasRocks && tried > 20
              ? Candidate.of(withARockMoved(best.problem(), random), best.problem().start(), rules)
              : Candidate.withRandomStart(recipe.make(random.nextLong()), rules, random);
      best = next.tilts() >= best.tilts() ? next : best;
    }
    return best.problem();
  }

  private static Maze withARockMoved(RouteProblem problem, SeededRandom random) {
    Maze maze = problem.maze();
    if (maze.openCellCount() == maze.cellCount()) {
      return maze;
    }
    char[] cells = String.join("", maze.toRows()).toCharArray();
    int rock = random.nextInt(cells.length);
    while (cells[rock] != '#') {
      rock = (rock + 1) % cells.length;
    }
    cells[rock] = '.';
    cells[maze.indexOf(Mazes.anyOpenCell(maze, random))] = '#';
    cells[maze.indexOf(problem.start())] = '.';
    return Maze.of(Splitter.fixedLength(maze.cols()).splitToList(new String(cells)));
  }

  private record Candidate(RouteProblem problem, int tilts) {
    static Candidate withRandomStart(Maze maze, RouteRules rules, SeededRandom random) {
      return of(maze, Mazes.anyOpenCell(maze, random), rules);
    }

    static Candidate of(Maze maze, Cell start, RouteRules rules) {
      TiltsNeeded needed = new TiltsNeeded(maze, start, rules);
      return new Candidate(
          new RouteProblem(maze, start, Set.of(needed.hardest()), rules), needed.mostTilts());
    }
  }
}
