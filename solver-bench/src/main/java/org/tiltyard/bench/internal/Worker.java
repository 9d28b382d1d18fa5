package org.tiltyard.bench.internal;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.ObjectMapper;
import com.google.common.base.Stopwatch;
import com.google.common.base.Throwables;
import com.google.common.collect.Lists;
import java.io.BufferedReader;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.PrintStream;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.profile.GCProfiler;
import org.openjdk.jmh.results.Result;
import org.openjdk.jmh.results.RunResult;
import org.openjdk.jmh.results.format.ResultFormatFactory;
import org.openjdk.jmh.results.format.ResultFormatType;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.options.ChainedOptionsBuilder;
import org.openjdk.jmh.runner.options.OptionsBuilder;
import org.openjdk.jmh.runner.options.TimeValue;
import org.openjdk.jmh.runner.options.VerboseMode;
import org.tiltyard.api.ChaseStrategy;
import org.tiltyard.api.ProblemKind;
import org.tiltyard.api.Solver;
import org.tiltyard.api.Solvers;
import org.tiltyard.bench.internal.workloads.Workload;
import org.tiltyard.runner.internal.Fault;
import org.tiltyard.runner.internal.Verdict;
import org.tiltyard.runner.internal.Wire;

/**
 * The main class of a JVM in which one solver is timed. It stands in for JMH's own fork, whose
 * time-out only interrupts: this one can be ended, and can take a whole sweep without starting
 * anew.
 */
public final class Worker {
  private static final ObjectMapper JSON = new ObjectMapper();

  /** Only the calls whose answers were checked within this time are then timed. */
  private static final Duration CHECKING = Duration.ofMillis(400);

  /** A call longer than this is timed by itself, and not in a loop. */
  private static final Duration SLOW_CALL = Duration.ofMillis(20);

  private boolean isWarm;

  private Worker() {}

  public static void main(String[] arguments) throws IOException {
    PrintStream wire = System.out;
    System.setOut(System.err);
    ProcessHandle.current().parent().ifPresent(Worker::endWith);
    wire.print(Wire.encode(Wire.OK, ""));
    Worker worker = new Worker();
    BufferedReader orders = new BufferedReader(new InputStreamReader(System.in, UTF_8));
    for (String line = orders.readLine(); line != null; line = orders.readLine()) {
      try {
        wire.print(
            Wire.encode(
                Wire.OK,
                JSON.writeValueAsString(worker.fulfil(JSON.readValue(line, Order.class)))));
      } catch (Fault fault) {
        wire.print(Wire.encode(fault.verdict().name(), fault.explanation()));
      } catch (RunnerException | RuntimeException | Error e) {
        // JMH hands a benchmark's exception back as a suppressed one.
        Throwable root = Throwables.getRootCause(e);
        Throwable cause = root.getSuppressed().length > 0 ? root.getSuppressed()[0] : root;
        wire.print(
            Wire.encode(
                (cause instanceof OutOfMemoryError ? Verdict.MLE : Verdict.RTE).name(),
                "it threw " + cause));
      }
    }
  }

  @SuppressWarnings("FutureReturnValueIgnored") // Nothing comes after a halt.
  private static void endWith(ProcessHandle parent) {
    parent.onExit().thenRun(() -> Runtime.getRuntime().halt(0));
  }

  private Object fulfil(Order order) throws Fault, RunnerException {
    if (order.mode().equals(Order.FLOOR)) {
      return time(order, List.of(new Floor()), false, true);
    }
    ProblemKind<?> problem = ProblemKind.named(order.problem()).orElseThrow();
    Plan plan =
        new Plan(problem, order.quick(), order.seed(), Lists.transform(order.files(), Path::of));
    Solver solver =
        Solvers.load(Lists.transform(order.plugins(), Path::of)).all(problem.solverType()).stream()
            .filter(
                found ->
                    found.plugin().isPresent() != order.plugins().isEmpty()
                        && found.solver().name().equals(order.ownName()))
            .findFirst()
            .orElseThrow()
            .solver();
    if (order.mode().equals(Order.TOURNAMENT)) {
      return plan.tournaments().stream()
          .filter(each -> each.title().equals(order.target()))
          .findFirst()
          .orElseThrow()
          .play(order.solver(), (ChaseStrategy) solver);
    }
    Workload workload =
        plan.workloads().stream()
            .filter(each -> each.title().equals(order.target()))
            .findFirst()
            .orElseThrow();
    List<Workload.Call> calls =
        workload.task().get().calls(solver, order.mode().equals("prepared"));
    return calls.isEmpty()
        ? new Order.Timing(List.of(), 0, "")
        : checkAndTime(order, calls, workload.axis().isEmpty());
  }

  /** Times the calls that there is time to check, in a loop or, if they are slow, one by one. */
  private Order.Timing checkAndTime(Order order, List<Workload.Call> calls, boolean isHeadline)
      throws Fault, RunnerException {
    boolean hurried = order.quick() && !isHeadline;
    Stopwatch checking = Stopwatch.createStarted();
    int checked = 0;
    boolean slow = false;
    // The first call is always slow, while its classes load. The second tells.
    while (checked < calls.size()
        && (checked == 0 || checking.elapsed().compareTo(CHECKING) < 0)
        && !(hurried && slow && checked >= 2)) {
      slow = check(calls.get(checked++)).compareTo(SLOW_CALL) > 0;
    }
    // A few calls may be slow only because the JIT has not yet seen them.
    while (slow && !hurried && checking.elapsed().compareTo(CHECKING) < 0) {
      slow = check(calls.get(0)).compareTo(SLOW_CALL) > 0;
    }
    List<Workload.Call> timed =
        calls.get(0).check().isPresent() ? calls.subList(0, checked) : calls;
    return time(order, Lists.transform(timed, Workload.Call::run), slow, isHeadline);
  }

  /** Makes a call, refuses a wrong answer, and returns how long the solver took. */
  private static Duration check(Workload.Call call) throws Fault {
    Stopwatch watch = Stopwatch.createStarted();
    Object answer = call.run().get();
    Duration took = watch.elapsed();
    Optional<String> mistake = call.check().flatMap(check -> check.mistakeIn(answer));
    if (mistake.isPresent()) {
      throw new Fault(Verdict.WA, mistake.get());
    }
    return took;
  }

  private Order.Timing time(
      Order order, List<Supplier<Object>> calls, boolean singleShot, boolean isHeadline)
      throws RunnerException {
    SolverBenchmark.nextCalls = calls;
    ChainedOptionsBuilder options =
        new OptionsBuilder()
            .include(SolverBenchmark.class.getName())
            .forks(0)
            .timeUnit(TimeUnit.MICROSECONDS)
            .param("solver", order.solver())
            .param("workload", order.target())
            .param("mode", order.mode())
            .addProfiler(GCProfiler.class)
            .shouldFailOnError(true)
            .verbosity(VerboseMode.SILENT);
    if (singleShot) {
      // The check was its warm-up.
      options
          .mode(Mode.SingleShotTime)
          .warmupIterations(0)
          .measurementIterations(order.quick() || calls.size() < 5 ? 3 : 5);
    } else {
      TimeValue length = TimeValue.milliseconds(isHeadline ? 50 : 25);
      int warmups = !isWarm ? 12 : order.quick() ? 4 : 6;
      options
          .mode(Mode.AverageTime)
          .warmupIterations(warmups)
          .warmupTime(length)
          .measurementIterations(order.quick() && !isHeadline ? 4 : 6)
          .measurementTime(length);
    }
    isWarm = true;
    RunResult result = new Runner(options.build()).runSingle();
    List<Double> micros =
        result.getAggregatedResult().getIterationResults().stream()
            .map(iteration -> iteration.getPrimaryResult().getScore())
            .toList();
    // The least, since JMH's own first allocations can fall within a short iteration.
    Result<?> allocation = result.getSecondaryResults().get("gc.alloc.rate.norm");
    ByteArrayOutputStream json = new ByteArrayOutputStream();
    ResultFormatFactory.getInstance(ResultFormatType.JSON, new PrintStream(json, true, UTF_8))
        .writeOut(List.of(result));
    return new Order.Timing(
        micros, allocation == null ? 0 : allocation.getStatistics().getMin(), json.toString(UTF_8));
  }
}
