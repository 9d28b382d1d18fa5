package org.tiltyard.compare.internal.timing;

import com.google.common.base.Throwables;
import com.google.common.collect.Iterables;
import com.google.common.math.PairedStatsAccumulator;
import com.google.common.util.concurrent.Uninterruptibles;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.FutureTask;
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
import org.tiltyard.bench.internal.workload.WorkloadFile;
import org.tiltyard.compare.internal.experiment.BenchPlan;
import org.tiltyard.compare.internal.experiment.Workload;
import org.tiltyard.runner.internal.Fault;
import org.tiltyard.runner.internal.process.CleanUp;
import org.tiltyard.runner.internal.process.SolverIdentity;

/** Runs one benchmark method with one set of parameters, through JMH's own {@link Runner}. */
public final class JmhRunner {
  /** How long a Ctrl-C that has ended a fork may take to reach this process. */
  private static final Duration SIGNAL_DELAY = Duration.ofMillis(500);

  private static final List<String> FLAGS =
      List.of(
          "-D" + WorkloadFile.QUIET_PROPERTY + "=true",
          // JDK 24 and newer warn of JMH's use of Unsafe.
          "-Dsun.misc.unsafe.memory.access=allow",
          // JMH would wait half a minute for each thread that a solver leaves running.
          "-Djmh.shutdownTimeout=1",
          "-Djmh.shutdownTimeout.step=1");

  private final BenchPlan plan;
  private final PairedStatsAccumulator load = new PairedStatsAccumulator();

  public JmhRunner(BenchPlan plan) {
    this.plan = plan;
    // JMH's lock refuses a second run, where ours makes it wait.
    System.setProperty("jmh.ignoreLock", "true");
  }

  public RunResult timeFloor(Effort effort, Duration limit) throws Fault {
    Runner runner =
        new Runner(options("FloorBenchmark", "dependentLoads", effort, List.of()).build());
    return watched(limit, runner::runSingle);
  }

  /**
   * Times a solver.
   *
   * @param limit the processor time that each fork may use
   */
  public RunResult time(Trial trial, Effort effort, Duration limit) throws Fault {
    return watched(limit, new Runner(options(trial, effort).build())::runSingle);
  }

  /**
   * Times two solvers in a fork each. The forks warm up together, and then take turns. Returns each
   * one's microseconds for a call in each iteration.
   */
  List<List<Double>> timeInTurns(
      List<SolverIdentity> pair, Workload workload, Effort effort, Duration limit)
      throws Fault, IOException {
    try (Turns turns = new Turns()) {
      List<FutureTask<List<Double>>> forks = new ArrayList<>();
      for (SolverIdentity solver : pair) {
        Trial trial = new Trial(solver, workload, workload.methods().get(0));
        forks.add(new FutureTask<>(() -> timeOneSide(options(trial, effort), turns)));
      }
      return watched(
          limit,
          () -> {
            forks.forEach(fork -> new Thread(fork).start());
            turns.alternate(effort.iterations());
            return List.of(forks.get(0).get(), forks.get(1).get());
          });
    }
  }

  /** A fork that ends closes the turns, so that the other does not wait. */
  private static List<Double> timeOneSide(ChainedOptionsBuilder options, Turns turns)
      throws RunnerException, IOException {
    try (turns) {
      options.addProfiler(TakeTurns.class, String.valueOf(turns.port()));
      return JmhResults.timesOf(new Runner(options.build()).runSingle()).get(0);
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

  private <T> T watched(Duration limit, Callable<T> forks) throws Fault {
    Watchdog watchdog = new Watchdog(limit, load);
    try (watchdog) {
      return forks.call();
    } catch (Exception e) {
      throw watchdog.hasEndedAFork()
          ? new Fault(Fault.Kind.STOPPED_BY_WATCHDOG, limit.toSeconds())
          : faultOfFork(e);
    }
  }

  private static Fault faultOfFork(Exception failure) {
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

  /** Returns how much of a processor the forks have had so far, or 0 if that is unknown. */
  public double processorShare() {
    return load.count() == 0 ? 0 : load.xStats().sum() / load.yStats().sum();
  }
}
