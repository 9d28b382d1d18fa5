package org.tiltyard.bench.internal.jmh;

import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Level;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.tiltyard.api.ProblemKind;
import org.tiltyard.api.internal.function.LeetCodeFunction;
import org.tiltyard.api.internal.function.TiltFunction;
import org.tiltyard.bench.internal.workload.RouteWorkloads;
import org.tiltyard.bench.internal.workload.TiltWorkloads;
import org.tiltyard.model.RouteProblem;
import org.tiltyard.model.TiltProblem;

/**
 * Times a plain function, as {@link TiltBenchmark#cold} and {@link RouteBenchmark#cold} time a
 * solver. A function may change its arguments, so each call gets new ones, which are made before
 * the clock starts. JMH then reads the clock around every call, which adds some tens of
 * nanoseconds. {@code tiltyard bench} builds the function and names it.
 */
@State(Scope.Thread)
public class FunctionBenchmark extends UsualSettings {
  @Param("tilt")
  public String problem;

  @Param("")
  public String solver;

  @Param("walls5")
  public String workload;

  @Param("1")
  public long seed;

  private Supplier<Supplier<@Nullable Object>> calls;
  private Supplier<@Nullable Object> call;

  @Setup
  public void setUp() {
    if (problem.equals(ProblemKind.TILT.name())) {
      TiltFunction function = (TiltFunction) SolverLookup.find(ProblemKind.TILT, solver);
      Rotation<TiltProblem> problems =
          Answers.checkTilts(TiltWorkloads.problems(workload, seed), function::solve);
      calls = () -> function.ready(problems.next());
    } else {
      LeetCodeFunction function = (LeetCodeFunction) SolverLookup.find(ProblemKind.ROUTE, solver);
      Rotation<RouteProblem> puzzles =
          Answers.checkLeetCode(RouteWorkloads.problems(workload, seed), function);
      calls = () -> function.ready(puzzles.next());
    }
  }

  @Setup(Level.Invocation)
  public void makeArguments() {
    call = calls.get();
  }

  @Benchmark
  public @Nullable Object cold() {
    return call.get();
  }
}
