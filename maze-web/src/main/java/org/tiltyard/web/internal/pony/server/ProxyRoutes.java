package org.tiltyard.web.internal.pony.server;

import com.google.common.collect.Iterables;
import io.javalin.config.RoutesConfig;
import io.javalin.http.Context;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import org.tiltyard.web.internal.pony.HttpError;
import org.tiltyard.web.internal.pony.PonyPaths;
import org.tiltyard.web.internal.pony.Replies;
import org.tiltyard.web.internal.pony.RequestBody;
import org.tiltyard.web.internal.pony.client.RemoteServer;

/**
 * The pony API, passed on to one other server. Paths are built anew from the known routes, and no
 * header or query of the client's goes along, so nothing else on that server can be reached.
 */
public final class ProxyRoutes {
  private final RemoteServer upstream;

  public ProxyRoutes(RemoteServer upstream) {
    this.upstream = upstream;
  }

  public void addTo(RoutesConfig routes) {
    for (String route : List.of(PonyPaths.CREATE, PonyPaths.GAME)) {
      routes.post(
          route, request -> forward(request, route, Optional.of(RequestBody.bytesOf(request))));
    }
    for (String route :
        Iterables.concat(List.of(PonyPaths.GAME, PonyPaths.PRINT), PonyPaths.PICTURES)) {
      routes.get(route, request -> forward(request, route, Optional.empty()));
    }
  }

  private void forward(Context request, String route, Optional<byte[]> body) {
    String id = request.pathParamMap().getOrDefault("id", "none");
    if (!PonyPaths.isPlainId(id)) {
      // Only the upstream server can say that a game is gone, so these words are not the API's.
      throw new HttpError(404, "The proxy does not pass on an id with such characters");
    }
    try {
      RemoteServer.Reply reply = upstream.send(PonyPaths.withId(route, id), body);
      request
          .status(reply.status())
          .contentType(safeContentType(reply.contentType()))
          .result(reply.bytes());
    } catch (IOException e) {
      throw new HttpError(502, "The upstream server failed: " + e.getMessage());
    }
  }

  /** An upstream page must not run as one of ours. */
  private static String safeContentType(String contentType) {
    return contentType.matches("(?i)(application/json|image/(jpeg|png|gif))(; ?charset=[\\w-]+)?")
        ? contentType
        : Replies.TEXT;
  }
}
