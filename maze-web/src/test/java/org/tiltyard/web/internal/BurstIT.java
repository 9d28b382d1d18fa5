package org.tiltyard.web.internal;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.Collections;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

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
}
