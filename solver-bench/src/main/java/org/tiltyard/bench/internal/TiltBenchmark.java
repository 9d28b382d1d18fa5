package org.tiltyard.bench.internal;

import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.tiltyard.api.PreparedMaze;
import org.tiltyard.api.TiltSolver;
import org.tiltyard.model.Cell;
import org.tiltyard.model.TiltProblem;

/** Times one solver on one workload. The solver is a parameter, so plug-ins need no code here. */
@State(Scope.Thread)
public class TiltBenchmark {

  @Param("")
  public String solver;

  @Param public Workload workload;

  /** How many of the workload's timelines had their answers checked. Only those are timed. */
  @Param("32")
  public int timelines;

  private TiltSolver subject;
  private TiltProblem[] problems;
  private int next;

  /** For JMH. */
  public TiltBenchmark() {}

  @Setup
  public void load() {
    subject = Jmh.solversInFork().get(TiltSolver.class, solver);
    problems = workload.problems().subList(0, timelines).toArray(TiltProblem[]::new);
  }

  /** All the work, the maze's included. Returning the cell keeps the JIT from dropping the call. */
  @Benchmark
  public Cell cold() {
    return subject.solve(nextProblem());
  }

  /** The work for a timeline alone. */
  @Benchmark
  public Cell prepared(Preparation preparation) {
    TiltProblem problem = nextProblem();
    return preparation.maze.solve(problem.start(), problem.timeline(), problem.endTime());
  }

  private TiltProblem nextProblem() {
    next = next + 1 == problems.length ? 0 : next + 1;
    return problems[next];
  }

  /** A state of its own, so that a cold run never prepares. */
  @State(Scope.Thread)
  public static class Preparation {
    private PreparedMaze maze;

    /** For JMH. */
    public Preparation() {}

    @Setup
    public void prepare(TiltBenchmark benchmark) {
      maze = benchmark.subject.prepare(benchmark.problems[0].maze());
    }
  }
}
