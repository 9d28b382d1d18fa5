package org.tiltyard.compare.internal.timing;

import com.google.common.base.Stopwatch;
import com.google.common.collect.Comparators;
import com.google.common.collect.Iterables;
import com.google.common.math.StatsAccumulator;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import org.tiltyard.compare.internal.experiment.BenchPlan;
import org.tiltyard.runner.internal.Confinement;
import org.tiltyard.runner.internal.Fault;
import org.tiltyard.runner.internal.ResourceLimits;
import org.tiltyard.runner.internal.problem.Question;
import org.tiltyard.runner.internal.process.SolverIdentity;
import org.tiltyard.runner.internal.process.SolverProcess;
import org.tiltyard.runner.internal.process.SolverProcesses;

/**
 * Times a solver that JMH cannot, by repeated calls in its own process. Python times the function
 * itself. A plain program is timed from outside, so its reading and writing are included.
 */
public final class ProcessTimer implements AutoCloseable {
  private static final int MAX_PROBLEMS = 4;
  private static final int PROCESSES = 3;

  private final SolverIdentity solver;
  private final Duration callLimit;
  private final SolverProcesses processes =
      new SolverProcesses(
          new ResourceLimits(1, ResourceLimits.GENEROUS.megabytes(), Confinement.NONE),
          SolverProcesses.Purpose.TIMING);

  ProcessTimer(SolverIdentity solver, Duration callLimit) {
    this.solver = solver;
    this.callLimit = callLimit;
  }

  /**
   * Returns the microseconds for a call in each iteration of each process. Every answer is checked.
   */
  public static List<List<Double>> time(Trial trial, BenchPlan plan, Effort effort, Duration limit)
      throws Fault {
    List<Question<?, ?>> questions = plan.firstQuestions(trial.workload(), MAX_PROBLEMS);
    List<List<Double>> runs = new ArrayList<>();
    do {
      try (ProcessTimer timer =
          new ProcessTimer(
              trial.solver(), Comparators.min(limit, plan.callBudget().multipliedBy(2)))) {
        runs.add(timer.iterate(Iterables.cycle(questions).iterator(), plan, effort));
      }
    } while (!trial.workload().isInSweep()
        && runs.size() < PROCESSES
        && !plan.isPastBudget(PROCESSES * runs.get(0).get(0)));
    return runs;
  }

  private List<Double> iterate(Iterator<Question<?, ?>> rotation, BenchPlan plan, Effort effort)
      throws Fault {
    double first = call(rotation.next());
    if (plan.isPastBudget(first * effort.iterations())) {
      return List.of(first);
    }
    List<Double> iterations = new ArrayList<>();
    while (iterations.size() < effort.iterations()) {
      StatsAccumulator calls = new StatsAccumulator();
      for (Stopwatch watch = Stopwatch.createStarted();
          calls.count() == 0 || watch.elapsed().toMillis() < effort.iterationMillis(); ) {
        calls.add(call(rotation.next()));
      }
      iterations.add(calls.mean());
    }
    return iterations;
  }

  double call(Question<?, ?> question) throws Fault {
    SolverProcess process = processes.beginCase(solver, callLimit);
    SolverProcess.Timed timed = process.time(question.json());
    question.check(timed.answer(), process).requireRight();
    return timed.seconds() * 1e6;
  }

  @Override
  public void close() {
    processes.close();
  }
}
