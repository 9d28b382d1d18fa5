package org.tiltyard.judge.internal;

import com.google.common.collect.Iterables;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Predicate;
import org.tiltyard.api.ProblemKind;
import org.tiltyard.runner.internal.Confinement;
import org.tiltyard.runner.internal.ResourceLimits;
import org.tiltyard.runner.internal.Verdict;
import org.tiltyard.runner.internal.process.Program;
import org.tiltyard.runner.internal.process.SolverProcess;
import org.tiltyard.runner.internal.submission.Workspace;

/** Judges solvers with time limits so ample that the machine's speed decides nothing. */
public final class Judging {
  public static final ResourceLimits AMPLE = new ResourceLimits(60, 256, Confinement.USUAL);

  private Judging() {}

  /** With no groups named, it runs the usual ones. */
  public static Judge of(ProblemKind<?> problem, String... groups) {
    Referee referee = Referee.of(problem, 1, List.of());
    return new Judge(referee, groups.length > 0 ? List.of(groups) : referee.usualGroups(), AMPLE);
  }

  public static Report ofFile(Judge judge, Path file) throws IOException {
    return Iterables.getOnlyElement(judge.judge("submission", List.of(file)));
  }

  public static Report ofBuiltIn(Judge judge, String name) throws IOException {
    try (Workspace workspace = new Workspace(AMPLE)) {
      return ofProgram(judge, workspace.installed(List.of()), entry -> entry.name().equals(name));
    }
  }

  public static Report ofProgram(
      Judge judge, Program program, Predicate<SolverProcess.Entry> wanted) {
    try (SolverProcess process = new SolverProcess(program, judge.limits())) {
      return Iterables.getOnlyElement(judge.judge("program", process, wanted));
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
