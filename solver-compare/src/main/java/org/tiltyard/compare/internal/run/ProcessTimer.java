package org.tiltyard.compare.internal.run;

import com.google.common.base.Stopwatch;
import com.google.common.collect.Comparators;
import com.google.common.collect.ImmutableList;
import com.google.common.collect.Iterables;
import com.google.common.math.StatsAccumulator;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import org.tiltyard.compare.internal.experiment.Workload;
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
final class ProcessTimer {
  private static final int MAX_PROBLEMS = 4;
  private static final int PROCESSES = 3;

  private ProcessTimer() {}

  /**
   * Returns the microseconds for a call in each iteration of each process. Every answer is checked.
   */
  static List<List<Double>> time(
      SolverIdentity solver, Workload workload, BenchPlan plan, Effort effort, Duration limit)
      throws Fault {
    List<List<Double>> runs = new ArrayList<>();
    do {
      runs.add(timeOneProcess(solver, workload, plan, effort, limit));
    } while (!workload.isInSweep()
        && runs.size() < PROCESSES
        && !plan.isPastBudget(PROCESSES * runs.get(0).get(0)));
    return runs;
  }

  static SolverProcesses newProcesses() {
    return new SolverProcesses(
        new ResourceLimits(1, ResourceLimits.GENEROUS.megabytes(), Confinement.NONE),
        SolverProcesses.Purpose.TIMING);
  }

  private static List<Double> timeOneProcess(
      SolverIdentity solver, Workload workload, BenchPlan plan, Effort effort, Duration limit)
      throws Fault {
    List<Question<?, ?>> questions =
        ImmutableList.copyOf(
            Iterables.limit(plan.catalog().questions(workload.name(), plan.seed()), MAX_PROBLEMS));
    Iterator<Question<?, ?>> rotation = Iterables.cycle(questions).iterator();
    List<Double> iterations = new ArrayList<>();
    try (SolverProcesses processes = newProcesses()) {
      Duration callLimit = Comparators.min(limit, plan.callBudget().multipliedBy(2));
      double first = call(processes.beginCase(solver, callLimit), rotation.next());
      if (plan.isPastBudget(first * effort.iterations())) {
        return List.of(first);
      }
      while (iterations.size() < effort.iterations()) {
        StatsAccumulator calls = new StatsAccumulator();
        for (Stopwatch watch = Stopwatch.createStarted();
            calls.count() == 0 || watch.elapsed().toMillis() < effort.iterationMillis(); ) {
          calls.add(call(processes.beginCase(solver, callLimit), rotation.next()));
        }
        iterations.add(calls.mean());
      }
    }
    return iterations;
  }

  static double call(SolverProcess process, Question<?, ?> question) throws Fault {
    SolverProcess.Timed timed = process.time(question.json());
    question.check(timed.answer(), process).requireRight();
    return timed.seconds() * 1e6;
  }
}
