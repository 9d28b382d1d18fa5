package org.tiltyard.bench.internal;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;

/**
 * The one JMH benchmark. {@link Worker} hands it the calls, so no solver is named here and plug-ins
 * need no code. The parameters only label the result.
 */
@State(Scope.Thread)
public class SolverBenchmark {
  static List<Supplier<Object>> nextCalls = List.of();

  @Param("")
  public String solver;

  @Param("")
  public String workload;

  @Param("")
  public String mode;

  private final List<Supplier<Object>> calls = new ArrayList<>(nextCalls);
  private int next;

  /** For JMH. */
  public SolverBenchmark() {}

  /** Takes the problems in turn. Returning the answer keeps the JIT from dropping the call. */
  @Benchmark
  public Object call() {
    next = next + 1 == calls.size() ? 0 : next + 1;
    return calls.get(next).get();
  }
}
