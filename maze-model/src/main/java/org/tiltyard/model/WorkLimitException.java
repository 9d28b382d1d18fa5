package org.tiltyard.model;

/** A search reached one of the {@link Limits}, so the problem's answer is not known. */
public final class WorkLimitException extends InvalidProblemException {
  private static final long serialVersionUID = 1L;

  public WorkLimitException(String message) {
    super(message);
  }
}
