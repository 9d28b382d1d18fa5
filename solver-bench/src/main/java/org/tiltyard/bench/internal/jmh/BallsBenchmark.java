package org.tiltyard.bench.internal.jmh;

import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.tiltyard.api.BallsSolver;
import org.tiltyard.api.ProblemKind;
import org.tiltyard.bench.internal.workload.BallsWorkloads;
import org.tiltyard.model.BallsOutcome;
import org.tiltyard.model.BallsProblem;

/**
 * How long does a solver take to say where many balls are? It is built like {@link TiltBenchmark}.
 *
 * <pre>
 * java -jar benchmarks.jar BallsBenchmark.cold -p solver=naive,jump -p workload=dish-rounds1000
 * </pre>
 */
@State(Scope.Thread)
public class BallsBenchmark extends UsualSettings {
  @Param({"jump-plain", "jump"})
  public String solver;

  /** {@link BallsWorkloads} says what the names mean, and how to ask for other sizes. */
  @Param({"dish", "classic", "classic-gap5", "classic-side1000"})
  public String workload;

  @Param("1")
  public long seed;

  private BallsSolver subject;
  private Rotation<BallsProblem> problems;

  @Setup
  public void setUp() {
    subject = SolverLookup.find(ProblemKind.BALLS, solver);
    problems = Answers.checkBalls(BallsWorkloads.problems(workload, seed), subject);
  }

  /** Times the whole job, with any tables that it builds. */
  @Benchmark
  public BallsOutcome cold() {
    return subject.solve(problems.next());
  }
}
