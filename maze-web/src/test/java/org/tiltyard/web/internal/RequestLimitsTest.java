package org.tiltyard.web.internal;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.io.Closer;
import io.javalin.Javalin;
import java.io.IOException;
import java.net.InetAddress;
import java.net.Socket;
import java.net.URI;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.CountDownLatch;
import org.junit.jupiter.api.Test;
import org.tiltyard.web.internal.pony.PonyPaths;
import org.tiltyard.web.internal.pony.RequestBody;

class RequestLimitsTest {
  private static Socket send(int port, String request) throws IOException {
    Socket socket = new Socket(InetAddress.getLoopbackAddress(), port);
    socket.setSoTimeout(60_000);
    socket.getOutputStream().write(request.getBytes(UTF_8));
    return socket;
  }

  private static Socket stall(int port, String path, int length) throws IOException {
    return send(
        port,
        "POST %s HTTP/1.1\r\nHost: localhost\r\nContent-Length: %d\r\n\r\n%s"
            .formatted(path, length, " ".repeat(Math.min(length - 1, 70_000))));
  }

  private static String statusLine(Socket socket) throws IOException {
    return new String(socket.getInputStream().readNBytes(12), UTF_8);
  }

  @Test
  void stalledBodiesHoldUpNoOne() throws Exception {
    try (WebServer server = Http.host(1);
        Closer sockets = Closer.create()) {
      int port = URI.create(server.address()).getPort();
      List<Socket> stalled = new ArrayList<>();
      for (int count = 0; count < 300; count++) {
        stalled.add(
            sockets.register(
                count < 280
                    ? stall(port, PonyPaths.CREATE, 100)
                    : stall(port, "/api/playground/read", 5_000_000)));
      }
      Http http = new Http(server);

      assertThat(http.get("/health").body()).isEqualTo("ok");
      assertThat(
              http.send("POST", "/api/playground/read", (".".repeat(400) + "\n").repeat(250))
                  .statusCode())
          .isEqualTo(200);
      // A request that held a thread would be one of the pool's 250.
      assertThat(
              Thread.getAllStackTraces().values().stream()
                  .filter(stack -> Arrays.toString(stack).contains("RequestBody.bytesOf")))
          .hasSizeLessThan(stalled.size() / 10);
    }
  }

  @Test
  void aStalledBodyTimesOutButASlowAnswerDoesNot() throws Exception {
    CountDownLatch timedOut = new CountDownLatch(1);
    Javalin server =
        Javalin.create(
                config -> {
                  RequestLimits.applyTo(config.jetty, Duration.ofMillis(500));
                  config.routes.post("/", request -> request.result(RequestBody.bytesOf(request)));
                  config.routes.get("/", request -> timedOut.await());
                })
            .start("127.0.0.1", 0);
    try (Socket slow = send(server.port(), "GET / HTTP/1.1\r\nHost: localhost\r\n\r\n");
        Socket stalled = stall(server.port(), "/", 100)) {
      assertThat(statusLine(stalled)).isEqualTo("HTTP/1.1 408");
      timedOut.countDown();
      assertThat(statusLine(slow)).isEqualTo("HTTP/1.1 200");
    } finally {
      server.stop();
    }
  }

  @Test
  void largeCookiesAreAccepted() throws Exception {
    try (WebServer server = Http.host(1);
        Socket socket =
            send(
                URI.create(server.address()).getPort(),
                "GET /tilt HTTP/1.1\r\nHost: localhost\r\nCookie: a="
                    + "b".repeat(100_000)
                    + "\r\n\r\n")) {
      assertThat(statusLine(socket)).isEqualTo("HTTP/1.1 200");
    }
  }
}
