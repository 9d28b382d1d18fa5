package org.tiltyard.runner.internal.process;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.util.concurrent.ThreadFactoryBuilder;
import com.google.common.util.concurrent.Uninterruptibles;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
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
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.tiltyard.runner.internal.Confinement;
import org.tiltyard.runner.internal.Fault;
import org.tiltyard.runner.internal.ResourceLimits;
import org.tiltyard.runner.internal.count.CountingJvm;
import org.tiltyard.runner.internal.sandbox.Sandbox;

/**
 * One running child: lines to it, and lines from it within the limits. No call blocks past them.
 */
final class ChildProcess {
  /** A line this long holds a route of a few hundred thousand tilts. */
  private static final int MAX_LINE = 1 << 23;

  /** A line this short fits in any system's empty pipe. */
  private static final int SHORT_LINE = 100;

  private static final Duration POLL = Duration.ofMillis(50);
  private static final int INTERRUPTED_STATUS = 130;

  /** Passing a line to and fro may take this long on a busy machine, and is no waiting. */
  private static final Duration LATENCY = Duration.ofMillis(10);

  private final CleanUp.Child child;
  private final ProcessTree tree;
  private final ResourceLimits limits;
  private final boolean isHost;
  private final CapturedOutput output = new CapturedOutput();
  private final Path freshFolder;
  private final BlockingQueue<String> messages = new ArrayBlockingQueue<>(100);
  private final ExecutorService threads =
      Executors.newCachedThreadPool(new ThreadFactoryBuilder().setDaemon(true).build());
  private final Future<?> reading;
  private Duration waited = Duration.ZERO;
  private long lastLook = System.nanoTime();

  /**
   * What it ran before any solver did, such as Windows's console host, or the Python behind a
   * launcher.
   */
  private Set<ProcessHandle> ownProcesses = Set.of();

  /** Starts a solver. What it writes is deleted when it ends, so no later process can read it. */
  static ChildProcess ofSolver(
      Program program, ResourceLimits limits, SolverProcesses.Purpose purpose) throws IOException {
    Path fresh = CleanUp.newFolder();
    if (program.folder().isPresent()) {
      copyContents(program.folder().get(), fresh);
    }
    List<String> command = new ArrayList<>(program.command());
    if (program.kind() == Program.Kind.JAVA) {
      command.addAll(
          1,
          switch (purpose) {
            case ANSWERING -> List.<String>of();
            case TIMING -> List.of("-Xbatch");
            case COUNTING -> CountingJvm.flags(fresh);
          });
    }
    return new ChildProcess(
        program,
        command,
        limits,
        program.runsInPlace() ? Optional.empty() : Optional.of(fresh),
        fresh);
  }

  /** Starts a build, which may write in the program's own folder. */
  static ChildProcess ofBuild(Program program, ResourceLimits limits) throws IOException {
    return new ChildProcess(
        program, new ArrayList<>(program.command()), limits, program.folder(), CleanUp.newFolder());
  }

  /** A build may have left a link to a secret, so links are copied as links. */
  private static void copyContents(Path from, Path to) throws IOException {
    try (Stream<Path> paths = Files.walk(from)) {
      for (Path path : paths.skip(1).toList()) {
        if (!Files.readAttributes(path, BasicFileAttributes.class, LinkOption.NOFOLLOW_LINKS)
            .isOther()) {
          Files.copy(path, to.resolve(from.relativize(path)), LinkOption.NOFOLLOW_LINKS);
        }
      }
    }
  }

  private ChildProcess(
      Program program,
      List<String> command,
      ResourceLimits limits,
      Optional<Path> workingFolder,
      Path freshFolder)
      throws IOException {
    this.limits = limits;
    this.freshFolder = freshFolder;
    isHost = program.hosted();
    // In one pipe a host's messages stay in order with what the solver prints.
    ProcessBuilder builder =
        new ProcessBuilder(command)
            .directory(workingFolder.map(Path::toFile).orElse(null))
            .redirectErrorStream(isHost);
    // Python would otherwise order its sets of strings anew in each run.
    builder.environment().put("PYTHONHASHSEED", "0");
    Confinement confinement =
        program.readable().isEmpty() ? limits.confinement().unenforced() : limits.confinement();
    child =
        CleanUp.start(
            builder,
            new Sandbox(
                confinement,
                program.readable(),
                List.of(freshFolder, workingFolder.orElse(freshFolder))));
    tree = new ProcessTree(child.handle());
    Future<?> errors =
        threads.submit(() -> readLines(child.process().getErrorStream(), output::add));
    reading =
        threads.submit(
            () -> {
              readLines(
                  child.process().getInputStream(), isHost ? this::addHostLine : this::addAnswer);
              return errors.get();
            });
  }

  private void addHostLine(String line) {
    if (line.startsWith(HostMessages.MARKER)) {
      messages.offer(line.substring(HostMessages.MARKER.length()));
    } else {
      output.add(line);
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
        output.count(count);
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

  /**
   * Sends a line from another thread, since the child may never read it. A host has read the last
   * line before it replies, so a short one cannot block, and saves waking that thread.
   */
  void send(String line) {
    if (isHost && line.length() <= SHORT_LINE) {
      write(line);
    } else {
      threads.execute(() -> write(line));
    }
  }

  private void write(String line) {
    try {
      OutputStream input = child.process().getOutputStream();
      input.write((line + "\n").getBytes(UTF_8));
      input.flush();
    } catch (IOException childEnded) {
      // The next call of receive() notices that the child has ended, and says why.
    }
  }

  CapturedOutput output() {
    return output;
  }

  void closeInput() throws IOException {
    child.process().getOutputStream().close();
  }

  /** Where the system does not tell another process's time, the wall clock stands in. */
  TimeUsed used() {
    return new TimeUsed(tree.processorTime().orElse(waited), waited);
  }

  /**
   * Returns the next line, or none if what has been used {@code since} passes the limit first. At
   * the end of its turn on the wall clock it throws.
   */
  Optional<String> receive(Duration limit, TimeUsed since, Instant end) throws Fault {
    for (Duration free = LATENCY; ; free = Duration.ZERO) {
      long began = System.nanoTime();
      boolean alive = child.process().isAlive();
      if (!alive) {
        awaitRemainingOutput();
      }
      String message = poll(alive ? POLL.toNanos() : 0);
      waited = waited.plusNanos(Math.max(0, System.nanoTime() - began - free.toNanos()));
      if (output.isFlood()) {
        throw new Fault(Fault.Kind.OUTPUT_LIMIT, CapturedOutput.MAX_MEGABYTES);
      }
      if (message == null && !alive) {
        throw ended();
      }
      if (System.nanoTime() - lastLook >= POLL.toNanos()) {
        lastLook = System.nanoTime();
        tree.refresh();
        if (tree.residentMegabytes() > limits.processMegabytes()) {
          throw new Fault(Fault.Kind.MEMORY_LIMIT, limits.megabytes());
        }
        if (Instant.now().isAfter(end)) {
          throw new Fault(Fault.Kind.OUT_OF_TURN);
        }
        if (used().minus(since).exceeds(limit)) {
          return Optional.empty();
        }
      }
      if (message != null) {
        return Optional.of(message);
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

  /**
   * Waits briefly for the last output of a child that has ended. A grandchild may hold the pipe
   * open for ever.
   */
  private void awaitRemainingOutput() {
    try {
      Uninterruptibles.getUninterruptibly(reading, Duration.ofSeconds(2));
    } catch (ExecutionException | TimeoutException e) {
      // The output that has arrived so far is used.
    }
  }

  private Fault ended() {
    int status = child.process().exitValue();
    if (status == INTERRUPTED_STATUS) {
      // Ctrl-C reaches the child too, and may get there first.
      Uninterruptibles.sleepUninterruptibly(Duration.ofMillis(500));
    }
    CleanUp.stopIfShuttingDown();
    // The text is that of tiltyard_stack.cpp.
    return output.text().contains("tiltyard: stack overflow")
        ? new Fault(Fault.Kind.STACK_OVERFLOW)
        : new Fault(Fault.Kind.EXITED, status);
  }

  /** Says that it has started up, so that any later process is the solver's. */
  void markReady() {
    ownProcesses = Set.copyOf(tree.refresh());
  }

  boolean hasStrayProcess() {
    return !ownProcesses.containsAll(tree.refresh());
  }

  void end() {
    CleanUp.end(child);
    // The status is collected on another thread, and until then the child is listed as running.
    child.process().onExit().completeOnTimeout(child.process(), 2, TimeUnit.SECONDS).join();
    threads.shutdown();
    CleanUp.delete(freshFolder);
  }
}
