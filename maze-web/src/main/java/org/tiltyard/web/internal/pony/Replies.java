package org.tiltyard.web.internal.pony;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.io.Resources;
import io.javalin.http.Context;
import io.javalin.http.Handler;

/** Sets a reply's body together with its type. */
public final class Replies {
  public static final String TEXT = "text/plain; charset=utf-8";
  public static final String JSON = "application/json; charset=utf-8";

  private Replies() {}

  public static void json(Context request, String json) {
    request.contentType(JSON).result(json.getBytes(UTF_8));
  }

  public static void text(Context request, String text) {
    request.contentType(TEXT).result(text.getBytes(UTF_8));
  }

  /** Returns a handler that serves a file from beside this class. */
  public static Handler resource(String name, String contentType) {
    return request ->
        request
            .contentType(contentType)
            .result(Resources.toByteArray(Resources.getResource(Replies.class, name)));
  }
}
