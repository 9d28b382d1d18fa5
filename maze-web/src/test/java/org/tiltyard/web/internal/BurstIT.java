package org.tiltyard.web.internal;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.io.Closer;
import io.javalin.Javalin;
import java.io.IOException;
import java.net.InetAddress;
import java.net.Socket;
import java.time.Duration;
import java.util.Collections;
import java.util.concurrent.Callable;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.tiltyard.web.internal.playground.JsonRoutes;

/** The server shares the tests' heap of 512 MB. */
class BurstIT {
  private static final int REQUESTS = 16;

  @Test
  void aBurstOfTheLargestProblemsIsAnsweredOrPutOff() throws Exception {
    String row = '"' + ".".repeat(1500) + '"';
    String events =
        IntStream.range(0, 100_000)
            .mapToObj(
                event ->
                    "[\""
                        + 10_000L * event
                        + "\", \""
                        + (event % 2 == 0 ? "right" : "left")
                        + "\"]")
            .collect(joining(","));
    String body =
        "{\"board\": {\"maze\": [%s]}, \"start\": \"0,0\", \"events\": [%s], \"end_time\": \"1e9\"}"
            .formatted(String.join(",", Collections.nCopies(1500, row)), events);
    ExecutorService clients = Executors.newFixedThreadPool(REQUESTS);
    try (WebServer server = Http.host(1)) {
      Callable<Integer> request =
          () -> new Http(server).send("POST", "/api/playground/tilt/trajectory", body).statusCode();

      assertThat(clients.invokeAll(Collections.nCopies(REQUESTS, request)))
          .extracting(Future::get)
          .contains(200)
          .isSubsetOf(200, 503);
    } finally {
      clients.shutdownNow();
    }
  }

  @Test
  void anUploadThatWaitsTooLongForItsTurnStillGetsItsAnswer() throws Exception {
    CountDownLatch full = new CountDownLatch(RequestLimits.MAX_LARGE_BODIES);
    CountDownLatch putOff = new CountDownLatch(1);
    Javalin server =
        Javalin.create(
                config -> {
                  RequestLimits.applyTo(config.jetty, Duration.ofSeconds(3));
                  config.routes.post(
                      "/",
                      request -> {
                        full.countDown();
                        putOff.await();
                      });
                })
            .start("127.0.0.1", 0);
    try (Closer sockets = Closer.create()) {
      for (int count = 0; count < RequestLimits.MAX_LARGE_BODIES; count++) {
        sockets.register(upload(server.port(), 2 << 20));
      }
      full.await();

      Socket late = sockets.register(upload(server.port(), JsonRoutes.MAX_BYTES));

      assertThat(new String(late.getInputStream().readNBytes(12), UTF_8)).isEqualTo("HTTP/1.1 503");
    } finally {
      putOff.countDown();
      server.stop();
    }
  }

  /** Like most clients, this reads nothing until it has sent the whole body. */
  private static Socket upload(int port, int length) throws IOException {
    Socket socket = new Socket(InetAddress.getLoopbackAddress(), port);
    socket.setSendBufferSize(1 << 16);
    socket
        .getOutputStream()
        .write(
            ("POST / HTTP/1.1\r\nHost: localhost\r\nContent-Length: "
                    + length
                    + "\r\n\r\n"
                    + " ".repeat(length))
                .getBytes(UTF_8));
    return socket;
  }
}
