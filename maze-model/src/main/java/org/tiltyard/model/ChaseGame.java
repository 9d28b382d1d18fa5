package org.tiltyard.model;

/**
 * The chase, played locally. Its problem, its seed and the pony's moves fix all that happens. Not
 * thread-safe. A turn is:
 *
 * <ol>
 *   <li>The pony moves.
 *   <li>If the pony is on Domokun's cell it has lost, even at the exit. Otherwise, if it is on the
 *       exit it has won.
 *   <li>Unless the pony has lost, Domokun steps. With probability difficulty / 10 it steps along a
 *       shortest path to the pony, and otherwise in any open direction.
 *   <li>If Domokun steps onto the pony's cell, the pony has lost, unless it has just won.
 * </ol>
 */
public final class ChaseGame implements Chase {
  private static final Direction[] DIRECTIONS = Direction.values();

  private final ChaseProblem problem;
  private final SeededRandom random;
  private final PonyTracker tracker;
  private Cell pony;
  private Cell domokun;
  private ChaseResult result = ChaseResult.UNFINISHED;
  private int turns;

  public ChaseGame(ChaseProblem problem, long seed) {
    this.problem = problem;
    random = new SeededRandom(seed);
    tracker = new PonyTracker(problem.maze(), problem.pony());
    pony = problem.pony();
    domokun = problem.domokun();
  }

  @Override
  public ChaseProblem problem() {
    return problem;
  }

  @Override
  public Cell pony() {
    return pony;
  }

  @Override
  public Cell domokun() {
    return domokun;
  }

  @Override
  public ChaseResult result() {
    return result;
  }

  @Override
  public int turns() {
    return turns;
  }

  @Override
  public void play(Move move) {
    if (result != ChaseResult.UNFINISHED) {
      return;
    }
    Cell before = pony;
    pony = move.from(pony, problem.maze());
    turns++;
    boolean moved = !pony.equals(before);
    if (moved) {
      tracker.follow(move.direction().orElseThrow());
    }
    boolean catchable = moved || !problem.safeStay();
    if (catchable && pony.equals(domokun)) {
      result = ChaseResult.LOST;
      return;
    }
    domokun = stepOfDomokun();
    if (pony.equals(problem.exit())) {
      result = ChaseResult.WON;
    } else if (catchable && pony.equals(domokun)) {
      result = ChaseResult.LOST;
    }
  }

  private Cell stepOfDomokun() {
    int ways = problem.maze().exits(problem.maze().indexOf(domokun));
    boolean hunts = random.nextInt(ChaseProblem.MAX_DIFFICULTY) < problem.difficulty();
    if (hunts && Integer.bitCount(ways) > 1) {
      int closer = tracker.waysToPony(domokun);
      ways = closer != 0 ? closer : ways;
    }
    int chosen = ways == 0 ? 0 : random.nextInt(Integer.bitCount(ways));
    for (Direction way : DIRECTIONS) {
      if ((ways & way.bit()) != 0 && chosen-- == 0) {
        return domokun.step(way);
      }
    }
    return domokun;
  }
}
