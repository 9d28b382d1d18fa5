package org.tiltyard.compare.internal.timing;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.PrintStream;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.openjdk.jmh.results.Result;
import org.openjdk.jmh.results.RunResult;
import org.openjdk.jmh.results.format.ResultFormatFactory;
import org.openjdk.jmh.results.format.ResultFormatType;
import org.openjdk.jmh.runner.format.OutputFormatFactory;
import org.openjdk.jmh.runner.options.VerboseMode;

/** JMH's own results: one for each benchmark method and set of parameters. */
public final class JmhResults {
  private record Key(String solver, String workload, String method) {
    /** Workloads of different titles are the same to JMH if they have one name. */
    Key(Trial trial) {
      this(trial.solver().name(), trial.workload().name(), trial.method());
    }
  }

  private final Map<Key, RunResult> results = new LinkedHashMap<>();

  public void put(Trial trial, RunResult result) {
    results.put(new Key(trial), result);
  }

  public void putFloor(RunResult result) {
    results.put(new Key("", "", "floor"), result);
  }

  public Optional<RunResult> get(Trial trial) {
    return Optional.ofNullable(results.get(new Key(trial)));
  }

  public void removeAllOf(String solver) {
    results.keySet().removeIf(key -> key.solver().equals(solver));
  }

  /** Returns the microseconds for a call in each iteration of each fork. */
  public static List<List<Double>> timesOf(RunResult result) {
    return result.getBenchmarkResults().stream()
        .map(
            fork ->
                fork.getIterationResults().stream()
                    .map(iteration -> iteration.getPrimaryResult().getScore())
                    .toList())
        .toList();
  }

  /** Takes the least, because JMH's own first allocations can fall within a short iteration. */
  public static double bytesOf(RunResult result) {
    Result<?> allocation = result.getSecondaryResults().get("gc.alloc.rate.norm");
    return allocation == null ? 0 : allocation.getStatistics().getMin();
  }

  /** Returns what JMH's {@code -rf json} writes. */
  public String toJson() {
    ByteArrayOutputStream json = new ByteArrayOutputStream();
    ResultFormatFactory.getInstance(ResultFormatType.JSON, new PrintStream(json, true, UTF_8))
        .writeOut(results.values());
    return json.toString(UTF_8);
  }

  /** Returns what JMH prints after each benchmark, with the findings of every profiler. */
  public String toText() {
    ByteArrayOutputStream text = new ByteArrayOutputStream();
    PrintStream out = new PrintStream(text, true, UTF_8);
    results.forEach(
        (key, result) -> {
          out.println("# " + key.solver() + " on " + key.workload() + ", " + key.method());
          OutputFormatFactory.createFormatInstance(out, VerboseMode.NORMAL)
              .endBenchmark(result.getAggregatedResult());
        });
    return text.toString(UTF_8);
  }
}
