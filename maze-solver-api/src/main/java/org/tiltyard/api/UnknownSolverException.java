package org.tiltyard.api;

import java.util.List;

/** No solver has the name that was asked for. The message lists the known names. */
public final class UnknownSolverException extends IllegalArgumentException {
  private static final long serialVersionUID = 1L;

  /** Takes the name that was asked for, and the names of the solvers that exist. */
  public UnknownSolverException(String name, List<String> known) {
    super(
        "there is no solver named \""
            + name
            + "\"; "
            + (known.isEmpty()
                ? "none was found for this problem, so add one as a plug-in"
                : "the known ones are " + String.join(", ", known)));
  }
}
