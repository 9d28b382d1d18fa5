package org.tiltyard.bench.internal.jmh;

import java.io.IOException;
import java.net.InetAddress;
import java.net.Socket;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.openjdk.jmh.infra.BenchmarkParams;
import org.openjdk.jmh.infra.IterationParams;
import org.openjdk.jmh.profile.InternalProfiler;
import org.openjdk.jmh.results.IterationResult;
import org.openjdk.jmh.results.Result;
import org.openjdk.jmh.runner.IterationType;

/**
 * Makes a fork wait for its turn before each measured iteration, and after its last. So two forks
 * can alternate every few milliseconds, and a slow moment of the machine falls on both. JMH calls a
 * profiler outside the timed part, and the benchmark itself stays as it is.
 */
public final class TakeTurns implements InternalProfiler {
  private final int port;
  private @Nullable Socket referee;
  private int iterations;

  /** Takes the loopback port of whoever gives the turns. */
  public TakeTurns(String port) {
    this.port = Integer.parseInt(port);
  }

  @Override
  public String getDescription() {
    return "Alternates the iterations of two forks";
  }

  @Override
  public void beforeIteration(BenchmarkParams benchmark, IterationParams iteration) {
    if (iteration.getType() == IterationType.MEASUREMENT) {
      awaitTurn();
    }
  }

  @Override
  public List<Result<?>> afterIteration(
      BenchmarkParams benchmark, IterationParams iteration, IterationResult result) {
    if (iteration.getType() == IterationType.MEASUREMENT && ++iterations == iteration.getCount()) {
      awaitTurn();
    }
    return List.of();
  }

  /** Once the other end has closed, every turn is granted at once. */
  private void awaitTurn() {
    try {
      if (referee == null) {
        referee = new Socket(InetAddress.getLoopbackAddress(), port);
        referee.setTcpNoDelay(true);
      }
      referee.getOutputStream().write(0);
      referee.getInputStream().read();
    } catch (IOException closed) {
      // The other fork has failed, and its fault is the one that is reported.
    }
  }
}
