package org.tiltyard.compare.internal.run;

import java.io.IOException;
import java.time.Duration;
import java.util.List;
import org.tiltyard.api.ProblemKind;
import org.tiltyard.bench.internal.workload.RouteWorkloads;
import org.tiltyard.bench.internal.workload.TiltWorkloads;
import org.tiltyard.io.ProblemJson;
import org.tiltyard.io.internal.print.Figures;
import org.tiltyard.runner.internal.Fault;
import org.tiltyard.runner.internal.plugin.Plugins;
import org.tiltyard.runner.internal.process.SolverProcess;
import org.tiltyard.runner.internal.submission.Workspace;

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

  public static void main(String[] arguments) throws IOException, Fault {
    String tilt = ProblemJson.of(TiltWorkloads.problems("walls5-time1e7", 1).iterator().next());
    String route = ProblemJson.of(RouteWorkloads.problems("ice-side300", 1).iterator().next());
    try (Workspace workspace = new Workspace(Plugins.LIMITS);
        SolverProcess plain = new SolverProcess(workspace.installed(List.of()), Plugins.LIMITS);
        SolverProcess counting =
            new SolverProcess(workspace.installed(List.of()).counting(), Plugins.LIMITS)) {
      for (SolverProcess.Entry entry : plain.discover()) {
        if (entry.problem() != ProblemKind.CHASE && !entry.name().equals("jps")) {
          String problem = entry.problem() == ProblemKind.TILT ? tilt : route;
          double ratio = quickest(counting, entry, problem) / quickest(plain, entry, problem);
          System.out.println(
              entry.problem()
                  + " "
                  + entry.name()
                  + ": "
                  + Figures.threeDigits(ratio)
                  + " times as long");
        }
      }
    }
  }

  private static double quickest(SolverProcess process, SolverProcess.Entry entry, String problem)
      throws Fault {
    process.use(entry);
    process.beginCase(Duration.ofMinutes(1));
    double seconds = Double.POSITIVE_INFINITY;
    for (int round = 0; round < ROUNDS; round++) {
      seconds = Math.min(seconds, process.time(problem).seconds());
    }
    return seconds;
  }
}
