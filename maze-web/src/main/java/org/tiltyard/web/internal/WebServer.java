package org.tiltyard.web.internal;

import com.google.common.base.Throwables;
import com.google.common.base.Ticker;
import com.google.common.collect.Iterables;
import io.javalin.Javalin;
import io.javalin.config.RoutesConfig;
import io.javalin.http.Context;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import org.eclipse.jetty.server.HttpConfiguration;
import org.eclipse.jetty.server.HttpConnectionFactory;
import org.eclipse.jetty.server.Server;
import org.eclipse.jetty.server.ServerConnector;
import org.slf4j.LoggerFactory;
import org.tiltyard.api.ProblemKind;
import org.tiltyard.web.internal.playground.Playground;
import org.tiltyard.web.internal.playground.balls.BallsPage;
import org.tiltyard.web.internal.playground.chase.ChasePage;
import org.tiltyard.web.internal.playground.route.RoutePage;
import org.tiltyard.web.internal.playground.sink.SinkPage;
import org.tiltyard.web.internal.playground.tilt.TiltPage;
import org.tiltyard.web.internal.pony.HttpError;
import org.tiltyard.web.internal.pony.PonyPaths;
import org.tiltyard.web.internal.pony.Replies;
import org.tiltyard.web.internal.pony.client.RemoteServer;
import org.tiltyard.web.internal.pony.server.GameStore;
import org.tiltyard.web.internal.pony.server.HistoryRoutes;
import org.tiltyard.web.internal.pony.server.PonyRoutes;
import org.tiltyard.web.internal.pony.server.ProxyRoutes;

/** A running server of the pony API and the playground. */
public final class WebServer implements AutoCloseable {
  /** Hundreds of clients may connect at the same moment. */
  private static final int ACCEPT_QUEUE = 1024;

  private static final String METHODS = "GET, POST";

  private final Javalin javalin;
  private final String host;

  private final Playground playground;

  private WebServer(
      String host,
      int port,
      Consumer<RoutesConfig> ponyRoutes,
      Playground playground,
      Optional<String> upstream)
      throws IOException {
    this.host = host;
    this.playground = playground;
    javalin =
        Javalin.create(
            config -> {
              config.http.prefer405over404 = true;
              config.startup.showJavalinBanner = false;
              config.startup.showOldJavalinVersionWarning = false;
              config.jetty.addConnector((server, http) -> connector(server, http, host, port));
              RequestLimits.applyTo(config.jetty, RequestLimits.STALL);
              config.router.javaLangErrorHandler(
                  (response, error) -> response.setStatus(statusAfter(error)));
              addCommonRoutes(config.routes);
              ponyRoutes.accept(config.routes);
              playground.addTo(
                  config.routes,
                  host,
                  upstream,
                  Map.of(
                      ProblemKind.TILT,
                      new TiltPage(),
                      ProblemKind.CHASE,
                      new ChasePage(),
                      ProblemKind.ROUTE,
                      new RoutePage(),
                      ProblemKind.BALLS,
                      new BallsPage(),
                      ProblemKind.SINK,
                      new SinkPage()));
            });
    try {
      javalin.start();
    } catch (RuntimeException e) {
      javalin.stop();
      throw cannotListen(host, port, e);
    }
  }

  /**
   * Starts a server that plays the games itself.
   *
   * @param port 0 for any free one
   * @param seed fixes the sequence of games
   * @param anyName whether players other than the known ponies are admitted
   */
  public static WebServer hosting(
      String host, int port, long seed, int maxGames, boolean anyName, Playground playground)
      throws IOException {
    GameStore games = new GameStore(maxGames, seed, Ticker.systemTicker());
    return new WebServer(
        host,
        port,
        routes -> {
          new PonyRoutes(games, anyName).addTo(routes);
          new HistoryRoutes(games).addTo(routes);
        },
        playground,
        Optional.empty());
  }

  /** Starts a server that passes the pony routes on to another. */
  public static WebServer proxying(
      String host, int port, RemoteServer upstream, Playground playground) throws IOException {
    return new WebServer(
        host, port, new ProxyRoutes(upstream)::addTo, playground, Optional.of(upstream.toString()));
  }

  private static ServerConnector connector(
      Server server, HttpConfiguration http, String host, int port) {
    ServerConnector connector = new ServerConnector(server, new HttpConnectionFactory(http));
    connector.setHost(host);
    connector.setPort(port);
    connector.setAcceptQueueSize(ACCEPT_QUEUE);
    return connector;
  }

  private static void addCommonRoutes(RoutesConfig routes) {
    routes.before(request -> request.header("X-Content-Type-Options", "nosniff"));
    for (String path :
        Iterables.concat(List.of("/pony-challenge/*", "/health"), PonyPaths.PICTURES)) {
      routes.before(path, request -> request.header("Access-Control-Allow-Origin", "*"));
      routes.options(path, WebServer::allowPreflight);
    }

    routes.get("/health", request -> Replies.text(request, "ok"));
    // Pages that use this server as their proxy test it so, and read the allowed methods.
    routes.post(
        "/health",
        request ->
            Replies.text(
                request
                    .header("Access-Control-Allow-Methods", METHODS)
                    .header("Access-Control-Expose-Headers", "Access-Control-Allow-Methods"),
                "ok"));
    routes.exception(
        Exception.class,
        (fault, request) ->
            Replies.text(
                request.status(statusAfter(fault)), "the server failed; its log says why"));
    routes.get("/openapi.json", Replies.resource("openapi.json", Replies.JSON));
    routes.exception(
        HttpError.class,
        (refusal, request) ->
            Replies.text(request.status(refusal.status()), String.valueOf(refusal.getMessage())));
  }

  /** Logs a fault of the server's own. A client that has gone away is none. */
  private static int statusAfter(Throwable fault) {
    if (!(fault instanceof IOException)) {
      LoggerFactory.getLogger(WebServer.class).error("a request failed", fault);
    }
    return fault instanceof OutOfMemoryError ? 503 : 500;
  }

  private static void allowPreflight(Context request) {
    String asked = request.header("Access-Control-Request-Headers");
    request.header("Access-Control-Allow-Methods", METHODS);
    request.header(
        "Access-Control-Allow-Headers", Objects.requireNonNullElse(asked, "Content-Type"));
    request.header("Access-Control-Max-Age", "3600").status(204);
  }

  private static IOException cannotListen(String host, int port, RuntimeException failure) {
    Throwable cause = Throwables.getRootCause(failure);
    String reason = Objects.requireNonNullElse(cause.getMessage(), "there is no such host");
    return new IOException(
        reason.contains("in use")
            ? "port " + port + " is in use; stop what uses it, or choose another with --port"
            : "cannot listen on "
                + host
                + ", port "
                + port
                + " ("
                + reason
                + "); check --host and --port",
        failure);
  }

  /** Returns the base URL, with the port that was really bound. */
  public String address() {
    boolean bareIpv6 = host.contains(":") && !host.startsWith("[");
    return "http://" + (bareIpv6 ? "[" + host + "]" : host) + ":" + javalin.port();
  }

  /** Waits until the server is stopped. */
  public void join() throws InterruptedException {
    javalin.jettyServer().server().join();
  }

  @Override
  public void close() {
    javalin.stop();
    playground.close();
  }
}
