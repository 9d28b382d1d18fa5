package org.tiltyard.compare.internal.timing;

import com.google.common.base.Throwables;
import com.google.common.collect.ImmutableList;
import com.google.common.collect.Iterables;
import com.google.common.collect.Lists;
import com.google.common.util.concurrent.Uninterruptibles;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.regex.Pattern;
import org.openjdk.jmh.results.RunResult;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.options.ChainedOptionsBuilder;
import org.openjdk.jmh.runner.options.OptionsBuilder;
import org.openjdk.jmh.runner.options.VerboseMode;
import org.tiltyard.bench.internal.jmh.SetupFailure;
import org.tiltyard.bench.internal.jmh.SolverLookup;
import org.tiltyard.bench.internal.jmh.TakeTurns;
import org.tiltyard.bench.internal.workload.ParameterText;
import org.tiltyard.compare.internal.experiment.BenchPlan;
import org.tiltyard.compare.internal.experiment.Workload;
import org.tiltyard.runner.internal.Fault;
import org.tiltyard.runner.internal.process.CleanUp;
import org.tiltyard.runner.internal.process.SolverIdentity;

/** Runs one benchmark method with one set of parameters, through JMH's own {@link Runner}. */
public final class JmhRunner implements AutoCloseable {
  /** How long a Ctrl-C that has ended a fork may take to reach this process. */
  private static final Duration SIGNAL_DELAY = Duration.ofMillis(500);

  private static final List<String> FLAGS =
      List.of(
          // JDK 24 and newer warn of JMH's use of Unsafe.
          "-Dsun.misc.unsafe.memory.access=allow",
          // JMH would wait half a minute for each thread that a solver leaves running.
          "-Djmh.shutdownTimeout=1",
          "-Djmh.shutdownTimeout.step=1");

  private final BenchPlan plan;
  private final Watchdog watchdog = new Watchdog();

  public JmhRunner(BenchPlan plan) {
    this.plan = plan;
    // JMH's lock refuses a second run, where ours makes it wait.
    System.setProperty("jmh.ignoreLock", "true");
  }

  public RunResult timeFloor(Effort effort, Duration limit) throws Fault {
    return run(options("FloorBenchmark", "dependentLoads", effort, List.of()), limit);
  }

  /**
   * Times a solver.
   *
   * @param limit the processor time that each fork may use
   */
  public RunResult time(Trial trial, Effort effort, Duration limit) throws Fault {
    return run(options(trial, effort), limit);
  }

  /**
   * Times two solvers in a fork each. The forks warm up together, and then take turns. Returns each
   * one's microseconds for a call in each iteration.
   */
  @SuppressWarnings("try") // A fork that ends closes the turns, so that the other does not wait.
  List<List<Double>> timeInTurns(
      List<SolverIdentity> pair, Workload workload, Effort effort, Duration limit)
      throws Fault, IOException {
    watchdog.watch(limit);
    try (Turns turns = new Turns()) {
      List<CompletableFuture<RunResult>> forks = new ArrayList<>();
      for (SolverIdentity solver : pair) {
        Runner runner =
            new Runner(
                options(new Trial(solver, workload, workload.methods().get(0)), effort)
                    .addProfiler(TakeTurns.class, String.valueOf(turns.port()))
                    .build());
        forks.add(
            CompletableFuture.supplyAsync(() -> runSingle(runner), task -> new Thread(task).start())
                .whenComplete((result, failure) -> turns.close()));
      }
      turns.alternate(effort.iterations());
      return Lists.transform(
          ImmutableList.copyOf(Lists.transform(forks, CompletableFuture::join)),
          result -> JmhResults.timesOf(result).get(0));
    } catch (CompletionException e) {
      throw faultOfFork(e, limit);
    } finally {
      watchdog.rest();
    }
  }

  private static RunResult runSingle(Runner runner) {
    try {
      return runner.runSingle();
    } catch (RunnerException e) {
      throw new CompletionException(e);
    }
  }

  private ChainedOptionsBuilder options(Trial trial, Effort effort) {
    SolverIdentity solver = trial.solver();
    String benchmark =
        solver.isJavaFunction() ? "FunctionBenchmark" : plan.catalog().benchmark().orElseThrow();
    List<String> flags = SolverLookup.flagsFor(solver.key(), solver.program().plugin());
    ChainedOptionsBuilder options =
        options(benchmark, trial.method(), effort, flags)
            .param("solver", ParameterText.escape(solver.name()))
            .param("workload", trial.workload().name())
            .param("seed", String.valueOf(plan.seed()));
    if (solver.isJavaFunction()) {
      options.param("problem", solver.problem().name());
    }
    plan.profilers().applyTo(options);
    return options;
  }

  private static ChainedOptionsBuilder options(
      String benchmark, String method, Effort effort, List<String> flags) {
    ChainedOptionsBuilder options =
        new OptionsBuilder()
            .include(Pattern.quote("." + benchmark + "." + method) + "$")
            .jvmArgs(Iterables.toArray(Iterables.concat(FLAGS, flags), String.class))
            .shouldFailOnError(true)
            .verbosity(VerboseMode.SILENT);
    effort.applyTo(options);
    return options;
  }

  private RunResult run(ChainedOptionsBuilder options, Duration limit) throws Fault {
    watchdog.watch(limit);
    try {
      return new Runner(options.build()).runSingle();
    } catch (RunnerException | RuntimeException e) {
      throw faultOfFork(e, limit);
    } finally {
      watchdog.rest();
    }
  }

  private Fault faultOfFork(Exception failure, Duration limit) {
    if (watchdog.hasEndedAFork()) {
      return new Fault(Fault.Kind.STOPPED_BY_WATCHDOG, limit.toSeconds());
    }
    // JMH hands back what a fork threw as a suppressed exception.
    Throwable root = Throwables.getRootCause(failure);
    Throwable thrown = root.getSuppressed().length > 0 ? root.getSuppressed()[0] : root;
    if (!(thrown instanceof SetupFailure)) {
      Uninterruptibles.sleepUninterruptibly(SIGNAL_DELAY);
      CleanUp.stopIfShuttingDown();
    }
    return faultOf(thrown);
  }

  /** Returns the fault that a solver's exception, or a benchmark's refusal of it, amounts to. */
  public static Fault faultOf(Throwable thrown) {
    SetupFailure failure = SetupFailure.of(thrown);
    Fault.Kind kind =
        switch (failure.reason()) {
          case WRONG_ANSWER -> Fault.Kind.WRONG_ANSWER;
          case DECLINED -> Fault.Kind.DECLINED;
          case EXCEPTION -> Fault.Kind.EXCEPTION;
          case OUT_OF_MEMORY -> Fault.Kind.OUT_OF_MEMORY;
        };
    return new Fault(kind, String.valueOf(failure.getMessage()));
  }

  /** Returns how much of a processor the forks have had so far. */
  public double processorShare() {
    return watchdog.processorShare();
  }

  @Override
  public void close() {
    watchdog.close();
  }
}
