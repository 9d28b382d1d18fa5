package org.tiltyard.model;

import java.util.List;
import java.util.OptionalLong;

/**
 * A game as it was seen, turn by turn. A replay needs no seed, so it can also hold a game that was
 * played on a server.
 *
 * @param player the name of the strategy or client that played
 * @param seed Domokun's seed, where it is known
 */
public record ChaseReplay(
    ChaseProblem problem, String player, OptionalLong seed, List<Turn> turns, ChaseResult result) {
  /** The pony's move, and where the pony and Domokun stood when the turn was over. */
  public record Turn(Move move, Cell pony, Cell domokun) {}

  public ChaseReplay {
    turns = List.copyOf(turns);
    for (Turn turn : turns) {
      problem.maze().checkOpen("the pony", turn.pony());
      problem.maze().checkOpen("Domokun", turn.domokun());
    }
  }
}
