package org.tiltyard.model;

/**
 * A value breaks a rule or a limit. The message says what was found, the rule and the likely fix.
 */
public class InvalidProblemException extends IllegalArgumentException {
  private static final long serialVersionUID = 1L;

  public InvalidProblemException(String message) {
    super(message);
  }
}
