package org.tiltyard.bench.internal;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import org.openjdk.jmh.runner.RunnerException;
import org.tiltyard.api.Discovered;
import org.tiltyard.api.ProblemKind;
import org.tiltyard.api.TiltSolver;
import org.tiltyard.model.Maze;

/** Checks and then times every solver on every workload. */
public final class TiltBench {
  private final Effort effort;
  private final Jmh jmh;
  private final Consumer<String> progress;
  private final List<Entry> entries = new ArrayList<>();
  private final Set<String> slowSolvers = new HashSet<>();

  /**
   * Sets up a run.
   *
   * @param plugins the paths from which the solvers were discovered
   * @param progress told of each step as it begins
   */
  public TiltBench(Effort effort, List<Path> plugins, Consumer<String> progress) {
    this.effort = effort;
    this.jmh = new Jmh(effort, plugins);
    this.progress = progress;
  }

  /**
   * Runs the comparison.
   *
   * @throws IOException if JMH cannot run at all
   */
  public BenchResult compare(List<Discovered<TiltSolver>> solvers) throws IOException {
    progress.accept("timing the floor");
    Timing floor = jmh.floor();
    List<Workload> workloads = List.of(Workload.values());
    int steps = workloads.size() * solvers.size();
    for (Workload workload : workloads) {
      AnswerCheck check = new AnswerCheck(workload.problems());
      for (Discovered<TiltSolver> solver : solvers) {
        progress.accept(
            "["
                + (entries.size() + 1)
                + "/"
                + steps
                + "] "
                + workload.title()
                + ": "
                + solver.name());
        entries.add(measure(solver, workload, check));
      }
    }
    Comparison comparison = new Comparison(floor, entries);
    return new BenchResult(
        comparison.toText(ProblemKind.TILT.defaultSolver()), jmh.json(), comparison.anyFailed());
  }

  private Entry measure(Discovered<TiltSolver> solver, Workload workload, AnswerCheck check) {
    String name = solver.name();
    if (effort.isQuick() && slowSolvers.contains(name) && workload.rhythm() != Rhythm.BURSTS) {
      return new Entry.Skipped(workload, name, "slow, so a quick run times it on one shape");
    }
    try {
      int checked = check.countRight(solver.solver());
      if (checked < Workload.TIMELINES) {
        slowSolvers.add(name);
      }
      Timing cold = jmh.time("cold", name, workload, checked);
      Optional<Timing> prepared =
          workload.rhythm() == Rhythm.CLASSIC
                  && AnswerCheck.overridesPrepare(solver.solver(), Maze.class)
              ? Optional.of(jmh.time("prepared", name, workload, checked))
              : Optional.empty();
      return new Entry.Timed(workload, name, cold, prepared);
    } catch (AnswerCheck.Failure e) {
      return new Entry.Failed(workload, name, String.valueOf(e.getMessage()));
    } catch (RunnerException e) {
      return new Entry.Failed(workload, name, "crashed while it was timed: " + Jmh.causeOf(e));
    }
  }
}
