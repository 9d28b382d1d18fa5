package org.tiltyard.web.internal.playground;

import org.jspecify.annotations.Nullable;
import org.tiltyard.io.internal.JsonLine;

/** Turns a request down, and says which field of the page the message belongs beside. */
public final class FormError extends RuntimeException {
  private static final long serialVersionUID = 1L;

  private final int status;
  private final String field;

  public FormError(int status, String message) {
    this(status, "", message);
  }

  /** Takes a field such as {@code start}, or {@code events.3} for one row of a table. */
  public FormError(int status, String field, @Nullable String message) {
    super(message, null, false, false);
    this.status = status;
    this.field = field;
  }

  int status() {
    return status;
  }

  JsonLine toJson() {
    return new JsonLine().with("field", field).with("error", String.valueOf(getMessage()));
  }
}
