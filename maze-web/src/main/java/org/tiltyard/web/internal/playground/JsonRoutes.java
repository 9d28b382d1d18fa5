package org.tiltyard.web.internal.playground;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.base.Strings;
import io.javalin.config.RoutesConfig;
import io.javalin.http.Context;
import java.io.IOException;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import org.tiltyard.io.internal.print.JsonLine;
import org.tiltyard.web.internal.pony.Replies;

/** Adds the routes under {@code /api/playground}, each of which answers with JSON. */
public final class JsonRoutes {
  public static final int MAX_BYTES = 8 << 20;
  private static final String ROOT = "/api/playground/";

  private final RoutesConfig routes;

  /**
   * A request takes up to about this much of the heap, and as much again for each megabyte of its
   * body.
   */
  private static final long PLACE_BYTES = 64 << 20;

  /** The other half of the heap is for the bodies and the replies that wait. */
  private final ConcurrencyLimit memory =
      new ConcurrencyLimit((int) Math.max(1, Runtime.getRuntime().maxMemory() / 2 / PLACE_BYTES));

  JsonRoutes(RoutesConfig routes) {
    this.routes = routes;
  }

  void get(String name, JsonLine answer) {
    routes.get(ROOT + name, request -> Replies.json(request, answer.compact()));
  }

  public void post(String name, Function<Form, JsonLine> handler) {
    postFile(name, (bytes, query) -> handler.apply(Form.of(bytes)));
  }

  /** The handler takes the body, and what gives the query's values, or an empty text. */
  void postFile(String name, BiFunction<byte[], UnaryOperator<String>, JsonLine> handler) {
    routes.post(
        ROOT + name,
        request -> {
          byte[] json = receive(request, handler.andThen(reply -> reply.compact().getBytes(UTF_8)));
          request.contentType(Replies.JSON).result(json);
        });
  }

  /**
   * The handler returns the part that must wait its turn elsewhere. That wait holds up no other
   * route.
   */
  public void postQueued(String name, Function<Form, Supplier<JsonLine>> handler) {
    routes.post(
        ROOT + name,
        request -> {
          Supplier<JsonLine> queued =
              receive(request, (bytes, query) -> handler.apply(Form.of(bytes)));
          Replies.json(request, Form.field("", queued).compact());
        });
  }

  private <T> T receive(Context request, BiFunction<byte[], UnaryOperator<String>, T> handler)
      throws IOException {
    byte[] body = request.bodyInputStream().readNBytes(MAX_BYTES + 1);
    if (body.length > MAX_BYTES) {
      throw new FormError(
          413,
          "this is past the playground's limit of 8 MB; the command line takes larger problems");
    }
    UnaryOperator<String> query = name -> Strings.nullToEmpty(request.queryParam(name));
    return memory.run(
        1 + (body.length >> 20), () -> Form.field("", () -> handler.apply(body, query)));
  }
}
