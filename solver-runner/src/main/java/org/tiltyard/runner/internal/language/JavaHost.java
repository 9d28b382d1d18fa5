package org.tiltyard.runner.internal.language;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import com.google.common.base.Ascii;
import com.google.common.base.Splitter;
import com.google.common.base.Stopwatch;
import com.google.common.base.Throwables;
import com.google.common.collect.Iterables;
import com.google.common.util.concurrent.Uninterruptibles;
import java.io.BufferedReader;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.PrintStream;
import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.tiltyard.api.DeclinedException;
import org.tiltyard.api.Discovered;
import org.tiltyard.api.LoadFailure;
import org.tiltyard.api.ProblemKind;
import org.tiltyard.api.Solver;
import org.tiltyard.api.Solvers;
import org.tiltyard.api.internal.function.PlainFunction;
import org.tiltyard.io.internal.print.Figures;
import org.tiltyard.runner.internal.Counted;
import org.tiltyard.runner.internal.Fault;
import org.tiltyard.runner.internal.count.CountedCall;
import org.tiltyard.runner.internal.count.SolverLoaders;
import org.tiltyard.runner.internal.problem.ProblemHost;
import org.tiltyard.runner.internal.process.HostMessages;

/**
 * The main class of a child that holds a Java solver. Its argument is the plug-in's path, or it has
 * none and holds the built-in solvers.
 */
public final class JavaHost {
  /**
   * The stack is deep enough for a solver that recurses once for each event of the classic size.
   */
  private static final long STACK_BYTES = 32 << 20;

  private static final int MAX_FRAMES = 12;
  private static final Duration STRAY_PROCESSOR_TIME = Duration.ofMillis(300);

  /** A thread that waits for input counts as running, and uses no processor. */
  private static final Duration STRAY_WALL_TIME = Duration.ofSeconds(3);

  /** With this property set, a plug-in that does not load costs only itself. */
  static final String LENIENT = "tiltyard.lenient";

  /** A timed call that expects more steps than this would take many seconds, and is not begun. */
  private static final long MAX_TIMED_STEPS = 10_000_000_000L;

  private final PrintStream toParent =
      new PrintStream(new FileOutputStream(FileDescriptor.out), false, UTF_8);
  private final BlockingQueue<String> requests = new LinkedBlockingQueue<>();
  private final ThreadGroup solverThreads = new ThreadGroup("solver");

  /** Each solver by its problem, a space and the name of its class. */
  private final Map<String, Solver> solvers = new HashMap<>();

  private @Nullable Solver solver;
  private @Nullable ProblemHost problemHost;
  private final Map<ProblemKind<?>, ProblemHost> problemHosts = new HashMap<>();

  private JavaHost() {}

  public static void main(String[] plugins) throws IOException {
    BufferedReader input = new BufferedReader(new InputStreamReader(System.in, UTF_8));
    System.setIn(InputStream.nullInputStream());
    System.setOut(new PrintStream(new FileOutputStream(FileDescriptor.err), true, UTF_8));
    System.setErr(System.out);
    JavaHost host = new JavaHost();
    new Thread(
            host.solverThreads,
            () -> host.serve(Stream.of(plugins).map(Path::of).toList()),
            "main",
            STACK_BYTES)
        .start();
    try {
      input.lines().forEach(host.requests::add);
    } finally {
      // This thread only listens, so that the child ends with the judge even in an endless loop.
      ProcessHandle.current().descendants().forEach(ProcessHandle::destroyForcibly);
      Runtime.getRuntime().halt(0);
    }
  }

  private void serve(List<Path> plugins) {
    reply(() -> discover(plugins));
    while (true) {
      String request = Uninterruptibles.takeUninterruptibly(requests);
      reply(() -> handle(HostMessages.wordOf(request), HostMessages.argumentOf(request)));
    }
  }

  private void reply(Callable<String> work) {
    try {
      String text = work.call();
      checkNoThreadRuns();
      send(HostMessages.encode(HostMessages.OK, text));
    } catch (Fault fault) {
      send(HostMessages.encode(fault));
    } catch (DeclinedException e) {
      send(
          HostMessages.encode(
              new Fault(Fault.Kind.DECLINED, "it declines this case, because " + e.getMessage())));
    } catch (StackOverflowError e) {
      send(HostMessages.encode(new Fault(Fault.Kind.STACK_OVERFLOW, describe(e))));
    } catch (OutOfMemoryError e) {
      send(HostMessages.encode(new Fault(Fault.Kind.OUT_OF_MEMORY)));
    } catch (Throwable thrown) {
      send(HostMessages.encode(new Fault(Fault.Kind.EXCEPTION, describe(thrown))));
    }
  }

  private void send(String message) {
    System.out.flush();
    toParent.writeBytes(message.getBytes(UTF_8));
    toParent.flush();
  }

  /**
   * Returns a line for each solver: its problem, its class and its name, with tabs between them.
   */
  private String discover(List<Path> plugins) throws Fault {
    Solvers loaded = Solvers.load(plugins);
    if (!loaded.failures().isEmpty() && !Boolean.getBoolean(LENIENT)) {
      throw faultOf(loaded.failures(), plugins);
    }
    List<String> found = new ArrayList<>();
    for (ProblemKind<?> kind : ProblemKind.all()) {
      for (Discovered<?> each : loaded.all(kind.solverType())) {
        String type = each.solver().getClass().getName();
        if (each.plugin().isEmpty() == plugins.isEmpty()) {
          solvers.put(kind + " " + type, each.solver());
          found.add(kind + "\t" + type + "\t" + each.solver().name());
        }
      }
    }
    return String.join("\n", found);
  }

  /** A submission's own path is a temporary one, which would mean nothing to its author. */
  private static Fault faultOf(List<LoadFailure> failures, List<Path> plugins) {
    return new Fault(
        failures.stream().anyMatch(LoadFailure::solverThrew)
            ? Fault.Kind.CRASHED_AT_START
            : Fault.Kind.DOES_NOT_BUILD,
        failures.stream()
            .map(
                failure ->
                    failure.plugin().filter(plugins::contains).isPresent()
                        ? failure.explanation()
                        : failure.toString())
            .collect(joining("\n")));
  }

  private String handle(String request, String argument) throws Exception {
    if (request.equals(HostMessages.USE)) {
      ProblemKind<?> kind = ProblemKind.named(HostMessages.wordOf(argument)).orElseThrow();
      solver = solvers.get(argument);
      problemHost = problemHosts.computeIfAbsent(kind, ProblemHost::of);
      return "";
    }
    if (request.equals(HostMessages.COUNT)) {
      List<String> parts = Splitter.on(' ').limit(3).splitToList(argument);
      return counted(
              parts.get(2),
              new CountedCall(Long.parseLong(parts.get(0)), Counted.Detail.valueOf(parts.get(1))))
          .encode();
    }
    ProblemHost.Work work = requireNonNull(problemHost).read(requireNonNull(solver), argument);
    if (request.equals(HostMessages.TIME)) {
      return timed(work);
    }
    Supplier<@Nullable Object> call = work.calls().get();
    if (request.equals(HostMessages.SOLVE)) {
      send(HostMessages.encode(HostMessages.BEGAN, ""));
    }
    return String.valueOf(call.get());
  }

  /**
   * New classes on a new thread remember nothing of earlier calls, so those cannot change the
   * count.
   */
  private Counted counted(String question, CountedCall counting) throws Exception {
    Class<?> type = requireNonNull(solver).getClass();
    CountedCall.FreshSolver fresh =
        () -> {
          Object copy =
              SolverLoaders.open(ClassPaths.of(type))
                  .loadClass(type.getName())
                  .getConstructor()
                  .newInstance();
          return requireNonNull(problemHost).read((Solver) copy, question).calls();
        };
    FutureTask<Counted> call = new FutureTask<>(() -> counting.count(fresh));
    Thread thread = new Thread(solverThreads, call, "counted", STACK_BYTES);
    thread.start();
    thread.join();
    try {
      return call.get();
    } catch (ExecutionException e) {
      Throwables.throwIfUnchecked(requireNonNull(e.getCause()));
      Throwables.throwIfInstanceOf(e.getCause(), Exception.class);
      throw e;
    }
  }

  private static String timed(ProblemHost.Work work) throws Fault {
    long steps = work.steps().getAsLong();
    if (steps > MAX_TIMED_STEPS) {
      throw new Fault(Fault.Kind.TOO_MANY_STEPS, Figures.count((double) steps));
    }
    return WarmTiming.of(work.calls());
  }

  /** An idle thread, such as a pool's, does no harm. A busy one would slow the later cases. */
  private void checkNoThreadRuns() throws Fault {
    Thread[] threads = new Thread[solverThreads.activeCount()];
    for (Thread thread : Arrays.copyOf(threads, solverThreads.enumerate(threads))) {
      if (thread != Thread.currentThread() && thread.getState() == Thread.State.RUNNABLE) {
        awaitRest(thread);
      }
    }
  }

  private static void awaitRest(Thread thread) throws Fault {
    ThreadMXBean times = ManagementFactory.getThreadMXBean();
    long before = times.getThreadCpuTime(thread.getId());
    Stopwatch wall = Stopwatch.createStarted();
    while (thread.getState() == Thread.State.RUNNABLE) {
      if (times.getThreadCpuTime(thread.getId()) - before > STRAY_PROCESSOR_TIME.toNanos()
          || wall.elapsed().compareTo(STRAY_WALL_TIME) > 0) {
        throw new Fault(Fault.Kind.STRAY_THREAD, thread.getName());
      }
      Uninterruptibles.sleepUninterruptibly(Duration.ofMillis(1));
    }
  }

  /** Keeps the frames that are the solver's own, or above them. */
  private static String describe(Throwable thrown) {
    StringBuilder text = new StringBuilder();
    for (Throwable cause : Iterables.limit(Throwables.getCausalChain(thrown), 3)) {
      text.append(text.isEmpty() ? "" : "\ncaused by ")
          .append(Ascii.truncate(cause.toString(), 500, "..."));
      Stream.of(cause.getStackTrace())
          .takeWhile(
              frame ->
                  !frame.getClassName().startsWith(JavaHost.class.getName())
                      && !frame.getClassName().equals(PlainFunction.class.getName()))
          .filter(frame -> frame.getModuleName() == null)
          .distinct()
          .limit(MAX_FRAMES)
          .forEach(frame -> text.append("\n    at ").append(frame));
    }
    return text.toString();
  }
}
