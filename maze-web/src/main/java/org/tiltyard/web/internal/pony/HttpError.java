package org.tiltyard.web.internal.pony;

/** Ends a request with a status and a plain-text reason. */
public final class HttpError extends RuntimeException {
  private static final long serialVersionUID = 1L;

  private final int status;

  public HttpError(int status, String reason) {
    super(reason, null, false, false);
    this.status = status;
  }

  public static HttpError badRequest(String reason) {
    return new HttpError(400, reason);
  }

  public static HttpError unknownGame() {
    return new HttpError(404, "maze with that id is not found");
  }

  public int status() {
    return status;
  }
}
