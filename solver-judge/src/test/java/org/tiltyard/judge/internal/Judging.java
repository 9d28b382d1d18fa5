package org.tiltyard.judge.internal;

import com.google.common.collect.Iterables;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.tiltyard.api.ProblemKind;
import org.tiltyard.runner.internal.Confinement;
import org.tiltyard.runner.internal.ResourceLimits;
import org.tiltyard.runner.internal.Verdict;
import org.tiltyard.runner.internal.catalog.Loaded;
import org.tiltyard.runner.internal.catalog.SolverCatalog;

/** Judges solvers with time limits so ample that the machine's speed decides nothing. */
public final class Judging {
  public static final ResourceLimits AMPLE = new ResourceLimits(60, 256, Confinement.USUAL);

  private Judging() {}

  /** With no groups named, it runs the usual ones. */
  public static Judge of(ProblemKind<?> problem, String... groups) {
    Referee referee = Referees.of(problem, 1, List.of());
    return new Judge(referee, groups.length > 0 ? List.of(groups) : referee.usualGroups(), AMPLE);
  }

  public static Report ofFile(Judge judge, Path file) throws IOException {
    return Iterables.getOnlyElement(judge.judge("submission", List.of(file)));
  }

  public static Report ofBuiltIn(Judge judge, String name) throws IOException {
    try (SolverCatalog catalog = new SolverCatalog(AMPLE, judge.referee().problem())) {
      Loaded chosen = catalog.addBuiltIns().only(solver -> solver.name().equals(name));
      return Iterables.getOnlyElement(judge.judge(name, chosen, catalog.processes()));
    }
  }

  public static Report ofCommand(Judge judge, String command) throws IOException {
    try (SolverCatalog catalog = new SolverCatalog(judge.limits(), judge.referee().problem())) {
      return Iterables.getOnlyElement(
          judge.judge("program", catalog.addCommand(command), catalog.processes()));
    }
  }

  /** Returns lines such as "scale TLE". */
  public static List<String> failedGroups(Report report) {
    return report.groups().stream()
        .filter(group -> group.verdict() != Verdict.AC)
        .map(group -> group.name() + " " + group.verdict())
        .toList();
  }

  public static String text(Report report) {
    return String.join("\n", report.toText());
  }
}
