package org.tiltyard.web.internal.playground;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.base.Strings;
import io.javalin.config.RoutesConfig;
import io.javalin.http.Context;
import java.util.function.BiFunction;
import java.util.function.Function;
import org.tiltyard.io.internal.JsonLine;

/** Adds the routes under {@code /api/playground}, each of which answers with JSON. */
public final class Api {
  static final int MAX_BYTES = 8 << 20;
  private static final String ROOT = "/api/playground/";

  private final RoutesConfig routes;

  /** A large request takes tens of megabytes while it is worked on, so only a few are let in. */
  private final Gate gate = new Gate(8);

  Api(RoutesConfig routes) {
    this.routes = routes;
  }

  void get(String name, JsonLine answer) {
    routes.get(ROOT + name, request -> reply(request, answer));
  }

  void post(String name, Function<Form, JsonLine> handler) {
    postFile(name, (bytes, format) -> handler.apply(Form.of(bytes)));
  }

  /** The handler takes the body, and the query's {@code format} or nothing. */
  void postFile(String name, BiFunction<byte[], String, JsonLine> handler) {
    routes.post(
        ROOT + name,
        request -> {
          byte[] bytes = request.bodyInputStream().readNBytes(MAX_BYTES + 1);
          if (bytes.length > MAX_BYTES) {
            throw new FormError(
                413,
                "this is past the playground's limit of 8 MB; the command line takes larger"
                    + " problems");
          }
          reply(
              request,
              gate.pass(
                  () ->
                      Form.field(
                          "",
                          () ->
                              handler.apply(
                                  bytes, Strings.nullToEmpty(request.queryParam("format"))))));
        });
  }

  static void reply(Context request, JsonLine json) {
    request.contentType("application/json; charset=utf-8").result(json.compact().getBytes(UTF_8));
  }
}
