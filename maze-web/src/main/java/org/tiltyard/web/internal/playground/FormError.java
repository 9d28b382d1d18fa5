package org.tiltyard.web.internal.playground;

import org.jspecify.annotations.Nullable;
import org.tiltyard.io.internal.print.JsonLine;
import org.tiltyard.web.internal.pony.HttpError;

/** Turns a request down, and says which field of the page the message belongs beside. */
public final class FormError extends HttpError {
  private static final long serialVersionUID = 1L;

  private final String field;
  private final String otherField;

  public FormError(int status, String message) {
    this(status, "", message);
  }

  /** Takes a field such as {@code start}, or {@code events.3} for one row of a table. */
  public FormError(int status, String field, @Nullable String message) {
    this(status, field, "", message);
  }

  /** Takes a second field that may as well be the one to change. */
  public FormError(int status, String field, String otherField, @Nullable String message) {
    super(status, String.valueOf(message));
    this.otherField = otherField;
    this.field = field;
  }

  JsonLine toJson() {
    return new JsonLine()
        .with("field", field)
        .with("other_field", otherField)
        .with("error", String.valueOf(getMessage()));
  }
}
