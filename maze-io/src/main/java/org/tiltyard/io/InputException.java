package org.tiltyard.io;

/** Input cannot be used. The message says where, what was found, the rule and the likely fix. */
public final class InputException extends IllegalArgumentException {
  private static final long serialVersionUID = 1L;

  InputException(String message) {
    super(message);
  }
}
