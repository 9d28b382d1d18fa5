package org.tiltyard.web.internal;

/** Ends a request with a status and a plain-text reason. */
final class Refusal extends RuntimeException {
  private static final long serialVersionUID = 1L;

  private final int status;

  Refusal(int status, String reason) {
    super(reason, null, false, false);
    this.status = status;
  }

  static Refusal badRequest(String reason) {
    return new Refusal(400, reason);
  }

  static Refusal unknownGame() {
    return new Refusal(404, "maze with that id is not found");
  }

  int status() {
    return status;
  }
}
