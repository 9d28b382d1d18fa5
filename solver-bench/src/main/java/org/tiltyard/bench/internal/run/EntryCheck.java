package org.tiltyard.bench.internal.run;

import com.google.common.io.MoreFiles;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import org.tiltyard.api.ProblemKind;
import org.tiltyard.api.Solvers;
import org.tiltyard.bench.internal.results.Results;
import org.tiltyard.bench.internal.workload.Tournament;
import org.tiltyard.judge.internal.Judge;
import org.tiltyard.judge.internal.Referee;
import org.tiltyard.judge.internal.Report;
import org.tiltyard.model.InvalidProblemException;
import org.tiltyard.runner.internal.Fault;
import org.tiltyard.runner.internal.ResourceLimits;
import org.tiltyard.runner.internal.process.Program;
import org.tiltyard.runner.internal.process.SolverProcess;
import org.tiltyard.runner.internal.submission.Workspace;

/** Finds the solvers and judges them, each in a child process. Only a right one is timed. */
final class EntryCheck implements AutoCloseable {
  /** Only a solver that hangs should run out of time here, however busy the machine is. */
  static final int TIME_FACTOR = 10;

  private static final ResourceLimits LIMITS =
      new ResourceLimits(TIME_FACTOR, ResourceLimits.USUAL.megabytes(), Optional.empty());

  private final BenchPlan plan;
  private final Judge judge;
  private final List<Workspace> workspaces = new ArrayList<>();
  private final Map<Candidate, Results.Entrant> entrants = new LinkedHashMap<>();
  private final Set<ProblemKind<?>> offered = new LinkedHashSet<>();
  private final Set<String> known = new LinkedHashSet<>();

  EntryCheck(BenchPlan plan) {
    this.plan = plan;
    judge =
        new Judge(Referee.of(plan.problem(), plan.seed(), List.of()), plan.catalog().entryGroups(), LIMITS).stoppingAtTimeOut();
}

/** Returns the built-in solvers and those of the sources, or only the ones named. */
  Map<Candidate, Results.Entrant> judge(List<Path> sources, List<String> names) throws IOException {
    Predicate<String> wanted =
        name -> names.isEmpty() || names.contains(Solvers.ALL) || names.contains(name);
    judgeAll("built in", newWorkspace().installed(List.of()), wanted);
    offered.clear();
    for (Path source : sources) {
      for (Path part : partsOf(source)) {
        String label = String.valueOf(part.toAbsolutePath().normalize().getFileName());
        try {
          Program program = newWorkspace().build(List.of(part), plan.problem());
          if (program.plugins().isEmpty()) {
            throw new InvalidProblemException(
                part + " is not in Java; JMH times only Java solvers");
          }
          judgeAll(label, program, wanted);
        } catch (Fault fault) {
          refuse(label, fault);
        }
      }
    }
    if (!offered.isEmpty() && !offered.contains(plan.problem())) {
      ProblemKind<?> other = offered.iterator().next();
      throw new InvalidProblemException(
          "your solver is for "
              + other
              + ", and this run is for "
              + plan.problem()
              + "; add --problem "
              + other);
    }
    for (String name : names) {
      if (!name.equals(Solvers.ALL)
          && !known.contains(name)
          && entrants.values().stream().allMatch(Results.Entrant::passed)) {
        throw new InvalidProblemException(
            "there is no solver named \""
                + name
                + "\"; the known ones are "
                + String.join(", ", known));
      }
    }
    return entrants;
  }

  /** In a folder of jars, each is a plug-in of its own. */
  private static List<Path> partsOf(Path source) throws IOException {
    if (!Files.exists(source)) {
      throw new InvalidProblemException(
          source + ": there is no such file or folder; check the path");
    }
    List<Path> jars =
        Files.isDirectory(source)
            ? MoreFiles.listFiles(source).stream()
                .filter(file -> file.toString().endsWith(".jar"))
                .sorted()
                .toList()
            : List.of();
    return jars.isEmpty() ? List.of(source) : jars;
  }

  private void judgeAll(String label, Program program, Predicate<String> wanted) {
    try (SolverProcess process = new SolverProcess(program, LIMITS)) {
      for (SolverProcess.Entry entry : process.discover()) {
        offered.add(entry.problem());
        String name = entry.problem() == plan.problem() ? freeName(label, entry.name()) : "";
        if (!name.isEmpty() && wanted.test(name)) {
          Report report = judge.judge(name, process, entry::equals).get(0);
          String detail =
              report.firstFailure().map(group -> group.name() + ", " + group.detail()).orElse("");
          entrants.put(
              new Candidate(name, entry.name(), program.plugins()),
              new Results.Entrant(name, report.verdict().name(), firstLine(detail)));
        }
      }
    } catch (Fault fault) {
      refuse(label, fault);
    }
  }

  private void refuse(String label, Fault fault) {
    String name = freeName(label, label);
    entrants.put(
        new Candidate(name, name, List.of()),
        new Results.Entrant(name, fault.verdict().name(), firstLine(fault.explanation())));
  }

  private static String firstLine(String text) {
    return text.lines().findFirst().orElse("");
  }

  private String freeName(String label, String ownName) {
    String name = ownName;
    for (int attempt = 1; name.equals(Tournament.BEST) || !known.add(name); attempt++) {
      name = label + ":" + ownName + (attempt > 1 ? "#" + attempt : "");
    }
    return name;
  }

  private Workspace newWorkspace() throws IOException {
    workspaces.add(new Workspace(LIMITS));
    return workspaces.get(workspaces.size() - 1);
  }

  @Override
  public void close() {
    workspaces.forEach(Workspace::close);
  }
}
