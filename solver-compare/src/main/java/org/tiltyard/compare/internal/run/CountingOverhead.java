package org.tiltyard.compare.internal.run;

import java.time.Duration;
import org.tiltyard.api.ProblemKind;
import org.tiltyard.bench.internal.workload.RouteWorkloads;
import org.tiltyard.bench.internal.workload.TiltWorkloads;
import org.tiltyard.io.ProblemJson;
import org.tiltyard.io.internal.print.Figures;
import org.tiltyard.runner.internal.Fault;
import org.tiltyard.runner.internal.ResourceLimits;
import org.tiltyard.runner.internal.catalog.SolverCatalog;
import org.tiltyard.runner.internal.process.SolverIdentity;
import org.tiltyard.runner.internal.process.SolverProcess;
import org.tiltyard.runner.internal.process.SolverProcesses;

/**
 * How much longer does a counted call take than a plain one? A counting JVM is never a JMH fork, so
 * each of the two hosts times its own calls.
 *
 * <pre>
 * java -cp tiltyard.jar org.tiltyard.compare.internal.run.CountingOverhead
 * </pre>
 */
public final class CountingOverhead {
  private static final int ROUNDS = 12;

  private CountingOverhead() {}

  public static void main(String[] arguments) throws Fault {
    String tilt = ProblemJson.of(TiltWorkloads.problems("walls5-time1e7", 1).iterator().next());
    String route = ProblemJson.of(RouteWorkloads.problems("ice-side300", 1).iterator().next());
    ResourceLimits limits = ResourceLimits.GENEROUS;
    try (SolverCatalog catalog = new SolverCatalog(limits, ProblemKind.TILT);
        SolverProcesses counting = new SolverProcesses(limits, SolverProcesses.Purpose.COUNTING)) {
      SolverProcesses plain = catalog.processes();
      for (SolverIdentity solver : catalog.addBuiltIns().solvers()) {
        if (solver.problem() != ProblemKind.CHASE && !solver.name().equals("jps")) {
          String problem = solver.problem() == ProblemKind.TILT ? tilt : route;
          double ratio = quickest(counting, solver, problem) / quickest(plain, solver, problem);
          System.out.println(
              solver.problem()
                  + " "
                  + solver.name()
                  + ": "
                  + Figures.threeDigits(ratio)
                  + " times as long");
        }
      }
    }
  }

  private static double quickest(SolverProcesses processes, SolverIdentity solver, String problem)
      throws Fault {
    SolverProcess process = processes.beginCase(solver, Duration.ofMinutes(1));
    double seconds = Double.POSITIVE_INFINITY;
    for (int round = 0; round < ROUNDS; round++) {
      seconds = Math.min(seconds, process.time(problem).seconds());
    }
    return seconds;
  }
}
