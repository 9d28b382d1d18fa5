package org.tiltyard.compare.internal.cost;

/** The sizes that a cost can depend on, in the order in which a term names them. */
public enum Letter {
  /** The end time. */
  T,
  /** The number of events. */
  E,
  /** The side of the maze. */
  S
}
