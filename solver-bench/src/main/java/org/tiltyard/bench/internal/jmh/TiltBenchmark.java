package org.tiltyard.bench.internal.jmh;

import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;
import org.tiltyard.api.PreparedMaze;
import org.tiltyard.api.ProblemKind;
import org.tiltyard.api.TiltSolver;
import org.tiltyard.bench.internal.workload.Problems;
import org.tiltyard.bench.internal.workload.TiltWorkloads;
import org.tiltyard.model.Cell;
import org.tiltyard.model.TiltProblem;

/**
 * How long does a solver take to say where the ball is after 10^9 seconds?
 *
 * <pre>
 * java -jar benchmarks.jar TiltBenchmark.cold -p solver=naive,jump -p workload=walls5 -prof gc
 * </pre>
 *
 * <p>Each solver gets JVMs of its own, so the JIT's choices for one solver cannot slow another.
 * Each method returns its answer, because the JIT may drop a call whose result nobody uses.
 */
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MICROSECONDS)
@Warmup(iterations = 2, time = 400, timeUnit = TimeUnit.MILLISECONDS)
@Measurement(iterations = 4, time = 200, timeUnit = TimeUnit.MILLISECONDS)
@Fork(
    value = 2,
    jvmArgsPrepend = {ForkFlags.MIN_HEAP, ForkFlags.MAX_HEAP, ForkFlags.PRE_TOUCH})
public class TiltBenchmark {
  /** JMH runs every combination of these values, or of those given with {@code -p}. */
  @State(Scope.Thread)
  public abstract static class Parameters {
    @Param({"naive", "walk", "jump-plain", "jump"})
    public String solver;

    /** {@link TiltWorkloads} says what these names mean, and how to ask for other sizes. */
    @Param({"open", "walls5", "walls30", "corridors"})
    public String workload;

    @Param("1")
    public long seed;
  }

  /** A solver, and problems that it has answered correctly. */
  @State(Scope.Thread)
  public static class Cold extends Parameters {
    TiltSolver subject;
    Rotation<TiltProblem> problems;

    @Setup
    public void setUp() {
      subject = SolverLookup.find(ProblemKind.TILT, solver);
      problems = Answers.checkTilts(TiltWorkloads.problems(workload, seed), subject::solve);
    }
  }

  /** Times the whole job: whatever tables the solver wants, it builds within this call. */
  @Benchmark
  public Cell cold(Cold state) {
    return state.subject.solve(state.problems.next());
  }

  /** Like {@link Cold}, but with the work on the maze done before the clock starts. */
  @State(Scope.Thread)
  public static class Prepared extends Parameters {
    PreparedMaze maze;
    Rotation<TiltProblem> problems;

    @Setup
    public void setUp() {
      TiltSolver subject = SolverLookup.findPreparing(ProblemKind.TILT, solver);
      Problems<TiltProblem> all = TiltWorkloads.problems(workload, seed);
      maze = SetupFailure.blameSolver(all.onlyMaze(), subject::prepare);
      problems =
          Answers.checkTilts(
              all, each -> maze.solve(each.start(), each.timeline(), each.endTime()));
    }
  }

  /** Times one more timeline on a maze that the solver has seen. */
  @Benchmark
  public Cell prepared(Prepared state) {
    TiltProblem problem = state.problems.next();
    return state.maze.solve(problem.start(), problem.timeline(), problem.endTime());
  }
}
