package org.tiltyard.model;

/** A game in play, here or on a server. */
public interface Chase {
  /** Returns how the game began. */
  ChaseProblem problem();

  Cell pony();

  Cell domokun();

  ChaseResult result();

  /** Returns how many turns have been played. */
  int turns();

  /** Plays a turn: the pony's move, then Domokun's. Does nothing once the game is over. */
  void play(Move move);
}
