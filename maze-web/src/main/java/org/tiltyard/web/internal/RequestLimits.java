package org.tiltyard.web.internal;

import io.javalin.config.JettyConfig;
import java.time.Duration;
import org.eclipse.jetty.http.HttpHeader;
import org.eclipse.jetty.io.Content;
import org.eclipse.jetty.server.Handler;
import org.eclipse.jetty.server.Request;
import org.eclipse.jetty.server.Response;
import org.eclipse.jetty.server.handler.EagerContentHandler;
import org.eclipse.jetty.server.handler.QoSHandler;
import org.eclipse.jetty.util.Callback;
import org.jspecify.annotations.Nullable;
import org.tiltyard.web.internal.playground.JsonRoutes;

/** Keeps slow and large requests from holding up the others. */
final class RequestLimits {
  /** A request that sends nothing for this long is ended. */
  static final Duration STALL = Duration.ofSeconds(10);

  /** Every program on {@code localhost} shares the browser's cookies for it. */
  private static final int MAX_HEADER_BYTES = 256 << 10;

  private static final int LARGE_BYTES = 1 << 20;
  static final int MAX_LARGE_BODIES = 8;

  private RequestLimits() {}

  static void applyTo(JettyConfig jetty, Duration stall) {
    jetty.modifyHttpConfiguration(
        http -> {
          http.setRequestHeaderSize(MAX_HEADER_BYTES);
          http.setIdleTimeout(stall.toMillis());
        });
    // A body is gathered before its request gets a thread, so one that stalls holds none.
    Handler gathering =
        new EagerContentHandler(
            new EagerContentHandler.RetainedContentLoaderFactory(
                JsonRoutes.MAX_BYTES + 1, 0, false));
    // Gathered bodies take memory, so only a few large ones come in at a time.
    QoSHandler large = new WaitingLine(new EndingStalls(gathering));
    large.setMaxRequestCount(MAX_LARGE_BODIES);
    large.setMaxSuspend(stall.multipliedBy(2));
    large.include(
        request ->
            request.getLength() > LARGE_BYTES
                || (request.getHeaders().contains(HttpHeader.TRANSFER_ENCODING)
                    && request.getHttpURI().getPath().startsWith("/api/")));
    jetty.modifyServer(server -> server.setHandler(large));
  }

  /** Makes sure that a request which must wait for its turn gets an answer. */
  private static final class WaitingLine extends QoSHandler {
    WaitingLine(Handler next) {
      super(next);
    }

    @Override
    public boolean onConditionsMet(Request request, Response response, Callback callback)
        throws Exception {
      // While the server reads nothing, the silence is not the client's fault.
      request.addIdleTimeoutListener(timeout -> false);
      return super.onConditionsMet(request, response, callback);
    }

    @Override
    protected void expireSuspended(Request request, Response response, Callback callback) {
      Runnable refuse = () -> super.expireSuspended(request, response, callback);
      if (request.getLength() < 0 || request.getLength() > JsonRoutes.MAX_BYTES) {
        refuse.run();
      } else {
        // A client that is still sending would see a broken pipe in place of the 503.
        Content.Source.consumeAll(request, Callback.from(refuse));
      }
    }
  }

  /** Jetty takes a time-out for a passing fault, and would gather on for ever. */
  private static final class EndingStalls extends Handler.Wrapper {
    EndingStalls(Handler next) {
      super(next);
    }

    @Override
    public boolean handle(Request request, Response response, Callback callback) throws Exception {
      Request ending =
          new Request.Wrapper(request) {
            @Override
            public Content.@Nullable Chunk read() {
              Content.Chunk chunk = super.read();
              return Content.Chunk.isFailure(chunk, false)
                  ? Content.Chunk.from(chunk.getFailure(), true)
                  : chunk;
            }
          };
      return super.handle(ending, response, callback);
    }
  }
}
