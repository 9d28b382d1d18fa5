package org.tiltyard.runner.internal;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.util.concurrent.ThreadFactoryBuilder;
import com.google.common.util.concurrent.Uninterruptibles;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * One running child: lines to it, and lines from it within the limits. No call blocks past them.
 */
final class Child {
  /** Room for a route of a few hundred thousand tilts. */
  private static final int MAX_LINE = 1 << 23;

  private static final long POLL_MILLIS = 50;
  private static final int INTERRUPTED_STATUS = 130;

  private final ProcessFamily family;
  private final Confinement confinement;
  private final Printout printout;
  private final BlockingQueue<String> messages = new ArrayBlockingQueue<>(100);
  private final ExecutorService threads =
      Executors.newCachedThreadPool(new ThreadFactoryBuilder().setDaemon(true).build());
  private final Future<?> reading;

  Child(Program program, Confinement confinement, Printout printout) throws IOException {
    this.confinement = confinement;
    this.printout = printout;
    List<String> command = new ArrayList<>();
    confinement
        .user()
        .ifPresent(
            user ->
                command.addAll(
                    List.of(
                        "setpriv",
                        "--reuid",
                        user,
                        "--regid",
                        "65534",
                        "--clear-groups",
                        "--no-new-privs")));
    command.addAll(program.command());
    // In one pipe a host's messages stay in order with what the solver prints.
    family =
        ProcessFamily.start(
            new ProcessBuilder(command)
                .directory(program.folder().toFile())
                .redirectErrorStream(program.hosted()));
    Future<?> errors =
        threads.submit(() -> readLines(family.child.getErrorStream(), printout::add));
    reading =
        threads.submit(
            () -> {
              readLines(
                  family.child.getInputStream(), program.hosted() ? this::sort : this::addAnswer);
              return errors.get();
            });
  }

  private void sort(String line) {
    if (line.startsWith(Wire.MARKER)) {
      messages.offer(line.substring(Wire.MARKER.length()));
    } else {
      printout.add(line);
    }
  }

  private void addAnswer(String line) {
    if (!line.isBlank()) {
      messages.offer(line);
    }
  }

  private void readLines(InputStream stream, Consumer<String> action) {
    ByteArrayOutputStream line = new ByteArrayOutputStream();
    byte[] buffer = new byte[1 << 14];
    try (stream) {
      for (int count = stream.read(buffer);
          count >= 0 && !threads.isShutdown();
          count = stream.read(buffer)) {
        printout.count(count);
        for (int at = 0; at < count; at++) {
          if (buffer[at] == '\n') {
            action.accept(line.toString(UTF_8).stripTrailing());
            line.reset();
          } else if (line.size() < MAX_LINE) {
            line.write(buffer[at]);
          }
        }
      }
    } catch (IOException childEnded) {
      // What it wrote before still counts.
    }
    action.accept(line.toString(UTF_8));
  }

  /** Sends a line, from another thread, since the child may never read it. */
  void send(String line) {
    threads.execute(
        () -> {
          try {
            OutputStream input = family.child.getOutputStream();
            input.write((line + "\n").getBytes(UTF_8));
            input.flush();
          } catch (IOException childEnded) {
            // receive() finds that out, and can say why.
          }
        });
  }

  /** Returns the next line, or none if the time runs out first. */
  Optional<String> receive(Duration limit) throws Fault {
    long deadline = System.nanoTime() + limit.toNanos();
    while (true) {
      long wait =
          Math.min(deadline - System.nanoTime(), TimeUnit.MILLISECONDS.toNanos(POLL_MILLIS));
      boolean alive = family.child.isAlive();
      if (!alive) {
        awaitLastWords();
      }
      String message = poll(wait);
      if (printout.isFlood()) {
        throw new Fault(
            Verdict.RTE, "it printed over " + Printout.MAX_MEGABYTES + " MB in one case");
      }
      if (message != null) {
        return Optional.of(message);
      }
      if (!alive) {
        throw ended();
      }
      if (family.residentMegabytes() > confinement.processMegabytes()) {
        throw new Fault(Verdict.MLE, "it used over " + confinement.megabytes() + " MB");
      }
      if (wait <= 0) {
        return Optional.empty();
      }
    }
  }

  private @Nullable String poll(long nanos) {
    try {
      return messages.poll(nanos, TimeUnit.NANOSECONDS);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new CancellationException("interrupted");
    }
  }

  /** Waits briefly for a dead child's last words. A grandchild may hold the pipe open for ever. */
  private void awaitLastWords() {
    try {
      Uninterruptibles.getUninterruptibly(reading, Duration.ofMillis(200));
    } catch (ExecutionException | TimeoutException e) {
      // What has arrived will have to do.
    }
  }

  private Fault ended() {
    int status = family.child.exitValue();
    if (status == INTERRUPTED_STATUS) {
      // Ctrl-C reaches the child too, and may get there first.
      Uninterruptibles.sleepUninterruptibly(Duration.ofMillis(500));
    }
    ProcessFamily.stopIfShuttingDown();
    return new Fault(Verdict.RTE, "it exited with status " + status + " before it answered");
  }

  boolean hasDescendants() {
    return family.child.children().findAny().isPresent();
  }

  void end() {
    family.end();

    threads.shutdown();
  }
}
