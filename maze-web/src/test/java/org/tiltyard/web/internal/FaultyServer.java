package org.tiltyard.web.internal;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.http.HttpResponse;
import java.time.Duration;
import java.util.List;
import java.util.Objects;
import java.util.Queue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import org.tiltyard.web.internal.pony.client.RemoteServer;

/** Stands in front of a real server, and spoils the requests that it is told to. */
final class FaultyServer implements AutoCloseable {
  enum Fault {
    NONE,
    DROP_REQUEST,
    HOLD_REQUEST,
    DROP_REPLY,
    STALL,
    STALL_IN_BODY,
    NONSENSE,
    ALWAYS_OK,
    ERROR_AFTER_PLAYING,
    REDIRECT,
    FLOOD,
    NO_SUCH_PAGE,
    BAD_REQUEST,
    PAGE
  }

  static {
    // Otherwise each small reply waits 40 ms for an acknowledgement.
    System.setProperty("sun.net.httpserver.nodelay", "true");
  }

  final Queue<Fault> onGet = new ConcurrentLinkedQueue<>();
  final Queue<Fault> onPost = new ConcurrentLinkedQueue<>();
  final List<String> requests = new CopyOnWriteArrayList<>();

  private volatile CompletableFuture<Boolean> timer;
  private final WebServer real = Http.host(100);
  private final ExecutorService threads = Executors.newCachedThreadPool();
  private final HttpServer front =
      HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);

  FaultyServer() throws IOException {
    front.createContext("/", this::handle);
    front.setExecutor(threads);
    front.start();
  }

  /** Its calls time out when this server stalls, and never because the machine is slow. */
  RemoteServer remote() {
    return new RemoteServer(
        "http://127.0.0.1:" + front.getAddress().getPort(),
        Duration.ofSeconds(10),
        () -> timer = new CompletableFuture<>());
  }

  private void stall() throws InterruptedException {
    timer.complete(true);
    Thread.sleep(Long.MAX_VALUE);
  }

  Http behind() {
    return new Http(real);
  }

  private void handle(HttpExchange exchange) throws IOException {
    try (exchange) {
      String method = exchange.getRequestMethod();
      requests.add(method + " " + exchange.getRequestURI());
      Fault fault =
          Objects.requireNonNullElse((method.equals("GET") ? onGet : onPost).poll(), Fault.NONE);
      String body = new String(exchange.getRequestBody().readAllBytes(), UTF_8);
      if (fault == Fault.HOLD_REQUEST) {
        stall();
      } else if (fault != Fault.DROP_REQUEST) {
        reply(exchange, fault, behind().send(method, exchange.getRequestURI().getRawPath(), body));
      }
    } catch (InterruptedException closed) {
      Thread.currentThread().interrupt();
    }
  }

  private void reply(HttpExchange exchange, Fault fault, HttpResponse<String> real)
      throws IOException, InterruptedException {
    exchange
        .getResponseHeaders()
        .add(
            "Content-Type",
            fault == Fault.PAGE
                ? "text/html"
                : real.headers().firstValue("Content-Type").orElse(""));
    switch (fault) {
      case NONE -> send(exchange, real.statusCode(), real.body());
      case NONSENSE, PAGE -> send(exchange, 200, "<html>{\"state\": [</html>");
      case ALWAYS_OK -> send(exchange, 200, "{\"ok\": true}");
      case ERROR_AFTER_PLAYING -> send(exchange, 500, "oops");
      case NO_SUCH_PAGE -> send(exchange, 404, "404 page not found");
      case BAD_REQUEST -> send(exchange, 400, "Bad Request");
      case FLOOD -> send(exchange, 200, " ".repeat(9 << 20));
      case STALL -> stall();
      case STALL_IN_BODY -> {
        exchange.sendResponseHeaders(200, 100);
        exchange.getResponseBody().flush();
        stall();
      }
      case REDIRECT -> {
        exchange.getResponseHeaders().add("Location", "/health");
        send(exchange, 302, "moved");
      }
      case DROP_REQUEST, HOLD_REQUEST, DROP_REPLY -> {}
    }
  }

  private static void send(HttpExchange exchange, int status, String body) throws IOException {
    exchange.sendResponseHeaders(status, 0);
    exchange.getResponseBody().write(body.getBytes(UTF_8));
  }

  @Override
  public void close() {
    front.stop(0);
    threads.shutdownNow();
    real.close();
  }
}
