package org.tiltyard.bench.internal.jmh;

import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.tiltyard.api.ProblemKind;
import org.tiltyard.api.SinkPlanner;
import org.tiltyard.bench.internal.workload.SinkWorkloads;
import org.tiltyard.model.SinkAnswer;
import org.tiltyard.model.SinkProblem;

/**
 * How long does a planner take to sink every ball? It is built like {@link TiltBenchmark}.
 *
 * <pre>
 * java -jar benchmarks.jar SinkBenchmark.cold -p workload=puzzles-balls5
 * </pre>
 */
@State(Scope.Thread)
public class SinkBenchmark extends UsualSettings {
  @Param({"naive", "jump"})
  public String solver;

  /** {@link SinkWorkloads} says what the names mean, and how to ask for other sizes. */
  @Param("puzzles")
  public String workload;

  @Param("1")
  public long seed;

  private SinkPlanner subject;
  private Rotation<SinkProblem> problems;

  @Setup
  public void setUp() {
    subject = SolverLookup.find(ProblemKind.SINK, solver);
    problems = Answers.checkSinks(SinkWorkloads.problems(workload, seed), subject);
  }

  /** Times the whole job, with any tables that it builds. */
  @Benchmark
  public SinkAnswer cold() {
    return subject.plan(problems.next());
  }
}
