package org.tiltyard.model;

/**
 * Can the pony reach the exit before Domokun catches it? {@link ChaseGame} has the rules.
 *
 * @param difficulty from 0, at which Domokun wanders, to 10, at which it always hunts
 * @param safeStay whether a pony that did not move in a turn cannot be caught in it
 */
public record ChaseProblem(
    Maze maze, Cell pony, Cell domokun, Cell exit, int difficulty, boolean safeStay) {
  public static final int MAX_DIFFICULTY = 10;

  public ChaseProblem {
    maze.checkOpen("the pony", pony);
    maze.checkOpen("Domokun", domokun);
    maze.checkOpen("the exit", exit);
    if (pony.equals(domokun) || pony.equals(exit) || domokun.equals(exit)) {
      throw new InvalidProblemException(
          "the pony is at %s, Domokun at %s and the exit at %s; they must start on three different cells, so a finished game cannot be played"
              .formatted(pony, domokun, exit));
    }
    if (difficulty < 0 || difficulty > MAX_DIFFICULTY) {
      throw new InvalidProblemException(
          "the difficulty is " + difficulty + "; it must be from 0 to 10");
    }
  }

  /** Makes a problem in which a pony that stays can be caught. */
  public ChaseProblem(Maze maze, Cell pony, Cell domokun, Cell exit, int difficulty) {
    this(maze, pony, domokun, exit, difficulty, false);
  }

  /** Returns this problem with the pony and Domokun on other cells. */
  public ChaseProblem startingAt(Cell newPony, Cell newDomokun) {
    return new ChaseProblem(maze, newPony, newDomokun, exit, difficulty, safeStay);
  }

  /** Returns the turns after which a local game is given up: 100 for each open cell. */
  public int defaultTurnLimit() {
    return 100 * maze.openCellCount();
  }
}
