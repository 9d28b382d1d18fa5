package org.tiltyard.bench.internal;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import com.google.common.base.Splitter;
import com.google.common.base.Throwables;
import com.google.errorprone.annotations.CanIgnoreReturnValue;
import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.regex.Pattern;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.profile.GCProfiler;
import org.openjdk.jmh.results.RunResult;
import org.openjdk.jmh.results.format.ResultFormatFactory;
import org.openjdk.jmh.results.format.ResultFormatType;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.options.ChainedOptionsBuilder;
import org.openjdk.jmh.runner.options.OptionsBuilder;
import org.openjdk.jmh.runner.options.TimeValue;
import org.openjdk.jmh.runner.options.VerboseMode;
import org.tiltyard.api.Solvers;

/** Runs one JMH benchmark at a time, so that one failure costs one figure. */
final class Jmh {
  /** A fork inherits only the class path, so the plug-in paths travel in this system property. */
  private static final String PLUGINS_PROPERTY = "tiltyard.plugins";

  private final Effort effort;
  private final List<String> jvmArguments = new ArrayList<>();
  private final List<RunResult> results = new ArrayList<>();

  Jmh(Effort effort, List<Path> plugins) {
    this.effort = effort;
    // Touching fresh heap pages for the first time would be charged to whoever allocates.
    jvmArguments.addAll(List.of("-Xms512m", "-Xmx512m", "-XX:+AlwaysPreTouch"));
    if (Runtime.version().feature() >= 23) {
      // JMH uses Unsafe, and every fork would warn of it.
      jvmArguments.add("--sun-misc-unsafe-memory-access=allow");
    }
    jvmArguments.add(
        "-D"
            + PLUGINS_PROPERTY
            + "="
            + plugins.stream().map(Path::toString).collect(joining(File.pathSeparator)));
  }

  static Solvers solversInFork() {
    String paths = System.getProperty(PLUGINS_PROPERTY, "");
    return Solvers.load(
        Splitter.on(File.pathSeparatorChar)
            .omitEmptyStrings()
            .splitToStream(paths)
            .map(Path::of)
            .toList());
  }

  /** JMH hands a fork's exception back as a suppressed one. */
  static Throwable causeOf(RunnerException failure) {
    Throwable root = Throwables.getRootCause(failure);
    return root.getSuppressed().length > 0 ? root.getSuppressed()[0] : root;
  }

  /** No solver runs in this one, so a failure is the machine's. */
  @CanIgnoreReturnValue
  Timing floor() throws IOException {
    try {
      return run(inLoops(options(FloorBenchmark.class, "dependentLoads")));
    } catch (RunnerException e) {
      throw new IOException(
          String.valueOf(e.getMessage()).contains("lock")
              ? "another JMH benchmark is running; wait for it, or each would disturb the other"
              : "JMH cannot run: " + causeOf(e).getMessage(),
          e);
    }
  }

  Timing chaseTurn(String strategy) throws RunnerException {
    return run(
        inLoops(
            options(ChaseBenchmark.class, "turn")
                .param("solver", strategy)
                .param("board", ChaseBoard.SMALL.name())));
  }

  double medianReadyMicros(String strategy, ChaseBoard board, int difficulty)
      throws RunnerException {
    ChainedOptionsBuilder options =
        options(ChaseBenchmark.class, "ready")
            .param("solver", strategy)
            .param("board", board.name())
            .param("difficulty", String.valueOf(difficulty));
    return run(inSingleShots(options).warmupIterations(3)).medianMicros();
  }

  /** Times a method of {@link TiltBenchmark} on the first so many of the workload's timelines. */
  Timing time(String method, String solver, Workload workload, int timelines)
      throws RunnerException {
    ChainedOptionsBuilder options =
        options(TiltBenchmark.class, method)
            .param("solver", solver)
            .param("workload", workload.name())
            .param("timelines", String.valueOf(timelines));
    return run(timelines < Workload.TIMELINES ? inSingleShots(options) : inLoops(options));
  }

  private ChainedOptionsBuilder options(Class<?> benchmark, String method) {
    return new OptionsBuilder()
        .include(Pattern.quote(benchmark.getName() + "." + method) + "$")
        .timeUnit(TimeUnit.MICROSECONDS)
        .jvmArgs(jvmArguments.toArray(String[]::new))
        .addProfiler(GCProfiler.class)
        .shouldFailOnError(true)
        .verbosity(VerboseMode.SILENT);
  }

  private ChainedOptionsBuilder inLoops(ChainedOptionsBuilder options) {
    TimeValue length = TimeValue.milliseconds(effort.iterationMillis());
    return options
        .mode(Mode.AverageTime)
        .forks(effort.forks())
        .warmupIterations(effort.warmups())
        .warmupTime(length)
        .measurementIterations(effort.iterations())
        .measurementTime(length);
  }

  /** One call is long enough for the JIT to compile its loop, so one is all the warm-up. */
  private ChainedOptionsBuilder inSingleShots(ChainedOptionsBuilder options) {
    return options
        .mode(Mode.SingleShotTime)
        .forks(1)
        .warmupIterations(1)
        .measurementIterations(effort.singleShots());
  }

  private Timing run(ChainedOptionsBuilder options) throws RunnerException {
    RunResult result = new Runner(options.build()).runSingle();
    results.add(result);
    return Timing.of(result);
  }

  /** Returns all the results so far, in JMH's own JSON. */
  String json() {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    ResultFormatFactory.getInstance(ResultFormatType.JSON, new PrintStream(bytes, true, UTF_8))
        .writeOut(results);
    return bytes.toString(UTF_8);
  }
}
