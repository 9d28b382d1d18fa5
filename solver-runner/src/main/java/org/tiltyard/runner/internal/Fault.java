package org.tiltyard.runner.internal;

import com.google.common.base.Ascii;
import org.tiltyard.io.internal.Printable;

/** The solver failed, in a way that earns a verdict. The message is for its author. */
public final class Fault extends Exception {
  private static final long serialVersionUID = 1L;
  private static final int MAX_MESSAGE = 4000;

  private final Verdict verdict;

  public Fault(Verdict verdict, String message) {
    super(Printable.text(Ascii.truncate(message.strip(), MAX_MESSAGE, "...")), null, false, false);
    this.verdict = verdict;
  }

  public Verdict verdict() {
    return verdict;
  }

  public String explanation() {
    return String.valueOf(getMessage());
  }
}
