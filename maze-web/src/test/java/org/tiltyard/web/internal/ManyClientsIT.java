package org.tiltyard.web.internal;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.base.Stopwatch;
import java.lang.management.ManagementFactory;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.atomic.AtomicLongArray;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.tiltyard.model.ChaseGame;
import org.tiltyard.model.ChaseResult;
import org.tiltyard.model.Move;
import org.tiltyard.model.SeededRandom;
import org.tiltyard.model.random.Chases;

/**
 * 200 clients play at once, each beside a local copy of its game, so a lost or doubled move shows
 * in the next state. With {@code -Dload.seconds=60} it is also the load benchmark, and prints
 * figures.
 */
class ManyClientsIT {
  private static final int CLIENTS = 200;
  private static final int SECONDS = Integer.getInteger("load.seconds", 2);
  private static final int SAMPLES = 6;

  /**
   * Requests by their time in tenths of a millisecond. Its size is fixed, to keep the heap flat.
   */
  private final AtomicLongArray histogram = new AtomicLongArray(100_000);

  private final AtomicLong seeds = new AtomicLong();
  private volatile boolean stopped;

  @Test
  void noMoveIsLostOrDoubled() throws Exception {
    ExecutorService threads = Executors.newFixedThreadPool(CLIENTS);
    try (WebServer server = Http.host(1000)) {
      Callable<Void> client = () -> playUntilStopped(new Http(server));
      Stopwatch watch = Stopwatch.createStarted();
      List<Future<Void>> clients =
          Stream.generate(() -> threads.submit(client)).limit(CLIENTS).toList();
      List<Long> heapMegabytes = new ArrayList<>();
      for (int sample = 0; sample < SAMPLES; sample++) {
        Thread.sleep(1000L * SECONDS / SAMPLES);
        System.gc();
        heapMegabytes.add(ManagementFactory.getMemoryMXBean().getHeapMemoryUsage().getUsed() >> 20);
      }
      stopped = true;
      for (Future<Void> each : clients) {
        each.get(2, TimeUnit.MINUTES);
      }
      assertThat(new Http(server).json("/api/games?limit=0").get("total").asLong())
          .isEqualTo(Math.min(1000, seeds.get()));
      if (Integer.getInteger("load.seconds") != null) {
        report(watch.elapsed(), heapMegabytes);
      }
    } finally {
      threads.shutdownNow();
    }
  }

  private Void playUntilStopped(Http http) throws Exception {
    while (!stopped) {
      long seed = seeds.incrementAndGet();
      ChaseGame local = new ChaseGame(Chases.generate(16, 15, 0.5, 10, false, seed), seed);
      String game =
          timed(
              () ->
                  http.create(
                      Http.SPIKE.replace(
                          "}", ", \"difficulty\": 10, \"loops\": 0.5, \"seed\": " + seed + "}")));
      SeededRandom random = new SeededRandom(seed);
      while (!stopped && local.result() == ChaseResult.UNFINISHED) {
        Move move = random.pick(List.of(Move.values()));
        local.play(move);
        assertThat(timed(() -> http.move(game, move)).statusCode()).isEqualTo(200);
        assertThat(timed(() -> http.get(game)).body())
            .startsWith(
                "{\"pony\":["
                    + local.problem().maze().indexOf(local.pony())
                    + "],\"domokun\":["
                    + local.problem().maze().indexOf(local.domokun())
                    + "]");
      }
    }
    return null;
  }

  private <T> T timed(Callable<T> request) throws Exception {
    long began = System.nanoTime();
    T reply = request.call();
    histogram.incrementAndGet(
        (int) Math.min((System.nanoTime() - began) / 100_000, histogram.length() - 1));
    return reply;
  }

  private void report(Duration elapsed, List<Long> heapMegabytes) {
    long total = IntStream.range(0, histogram.length()).mapToLong(histogram::get).sum();
    int bucket = 0;
    for (long seen = 0; seen < 0.99 * total; bucket++) {
      seen += histogram.get(bucket);
    }
    System.out.printf(
        Locale.ROOT,
        "%d games, %d requests, %.0f a second, 99th percentile %.1f ms, heap in MB %s%n",
        seeds.get(),
        total,
        total * 1e3 / elapsed.toMillis(),
        bucket / 10.0,
        heapMegabytes);
  }
}
