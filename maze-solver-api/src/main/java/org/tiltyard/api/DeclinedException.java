package org.tiltyard.api;

/**
 * A planner throws this for a problem with thin walls or several goals, if it cannot handle those.
 * The judge gives such a case no points, and does not call it wrong.
 */
public final class DeclinedException extends RuntimeException {
  private static final long serialVersionUID = 1L;

  /** Takes a clause to follow "because", such as "it knows only blocks". */
  public DeclinedException(String reason) {
    super(reason);
  }
}
