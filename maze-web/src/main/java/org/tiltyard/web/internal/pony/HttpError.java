package org.tiltyard.web.internal.pony;

/** Ends a request with a status and a reason, which the pony API gives as plain text. */
public class HttpError extends RuntimeException {
  private static final long serialVersionUID = 1L;

  /** With status 404, these words are the one answer that says a game is gone. */
  public static final String UNKNOWN_GAME = "maze with that id is not found";

  private final int status;

  public HttpError(int status, String reason) {
    super(reason, null, false, false);
    this.status = status;
  }

  public static HttpError badRequest(String reason) {
    return new HttpError(400, reason);
  }

  public static HttpError unknownGame() {
    return new HttpError(404, UNKNOWN_GAME);
  }

  public int status() {
    return status;
  }
}
