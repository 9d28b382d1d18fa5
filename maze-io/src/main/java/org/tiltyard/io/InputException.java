package org.tiltyard.io;

import org.jspecify.annotations.Nullable;

/** Input cannot be used. The message says where, what was found, the rule and the likely fix. */
public final class InputException extends IllegalArgumentException {
  private static final long serialVersionUID = 1L;

  InputException(String where, @Nullable String fault) {
    super(where + ": " + fault);
  }
}
