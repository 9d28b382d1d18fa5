package org.tiltyard.compare.internal.timing;

import com.google.common.base.Stopwatch;
import com.google.common.math.PairedStatsAccumulator;
import com.google.common.util.concurrent.ThreadFactoryBuilder;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.stream.Collectors;
import org.tiltyard.runner.internal.process.CleanUp;
import org.tiltyard.runner.internal.process.ProcessorClock;

/**
 * Ends a JMH fork that takes too long. JMH's own time-out only interrupts, which an endless loop
 * ignores. The limit is on processor time, so a busy machine makes a fork slower and nothing worse.
 */
final class Watchdog implements AutoCloseable {
  private static final Duration INTERVAL = Duration.ofMillis(200);

  /** A solver that sleeps uses no processor time, so the clock ends it at this many limits. */
  private static final int LIMITS_BY_THE_CLOCK = 10;

  /** A fork's processor time when it was last seen, and the time since it was first seen. */
  private record Usage(Duration processor, Stopwatch age) {}

  private final ScheduledExecutorService timer =
      Executors.newSingleThreadScheduledExecutor(
          new ThreadFactoryBuilder().setDaemon(true).build());
  private final Thread atExit = new Thread(this::endForks);
  private final Map<ProcessHandle, Usage> forks = new HashMap<>();
  private final Stopwatch sinceLastLook = Stopwatch.createStarted();

  /** JMH does not reveal its forks, so each process that starts from now on is taken for one. */
  private final Set<ProcessHandle> others =
      ProcessHandle.current().descendants().collect(Collectors.toSet());

  private final Duration limit;
  private final PairedStatsAccumulator load;
  private boolean hasEndedAFork;

  /**
   * Watches until it is closed.
   *
   * @param load is given the forks' processor time and the time by the clock, for each interval
   */
  @SuppressWarnings("FutureReturnValueIgnored") // Closing stops the timer.
  Watchdog(Duration limit, PairedStatsAccumulator load) {
    this.limit = limit;
    this.load = load;
    CleanUp.stopIfShuttingDown();
    Runtime.getRuntime().addShutdownHook(atExit);
    timer.scheduleWithFixedDelay(this::look, 0, INTERVAL.toMillis(), TimeUnit.MILLISECONDS);
  }

  synchronized boolean hasEndedAFork() {
    return hasEndedAFork;
  }

  private synchronized void look() {
    Duration interval = sinceLastLook.elapsed();
    sinceLastLook.reset().start();
    if (timer.isShutdown()) {
      return;
    }
    Duration used = Duration.ZERO;
    for (ProcessHandle fork : livingForks()) {
      Usage before = forks.get(fork);
      Duration processor = ProcessorClock.timeOf(fork).orElse(Duration.ZERO);
      Stopwatch age = before == null ? Stopwatch.createStarted() : before.age();
      forks.put(fork, new Usage(processor, age));
      if (before != null && processor.compareTo(before.processor()) > 0) {
        used = used.plus(processor.minus(before.processor()));
      }
      hasEndedAFork |=
          processor.compareTo(limit) > 0
              || age.elapsed().compareTo(limit.multipliedBy(LIMITS_BY_THE_CLOCK)) > 0;
    }
    if (!used.isZero()) {
      load.add((double) used.toNanos(), (double) interval.toNanos());
    }
    if (hasEndedAFork) {
      endForks();
    }
  }

  private List<ProcessHandle> livingForks() {
    return ProcessHandle.current().descendants().filter(each -> !others.contains(each)).toList();
  }

  private void endForks() {
    livingForks().forEach(ProcessHandle::destroyForcibly);
  }

  @Override
  public void close() {
    // A look that is under way must end before the next benchmark's forks start.
    synchronized (this) {
      timer.shutdownNow();
    }
    CleanUp.stopIfShuttingDown();
    Runtime.getRuntime().removeShutdownHook(atExit);
  }
}
