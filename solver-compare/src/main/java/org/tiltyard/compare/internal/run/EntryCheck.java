package org.tiltyard.compare.internal.run;

import com.google.common.io.MoreFiles;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import org.tiltyard.api.ProblemKind;
import org.tiltyard.api.Solvers;
import org.tiltyard.compare.internal.experiment.Tournament;
import org.tiltyard.compare.internal.results.Results;
import org.tiltyard.judge.internal.GroupResult;
import org.tiltyard.judge.internal.Judge;
import org.tiltyard.judge.internal.Referee;
import org.tiltyard.judge.internal.Report;
import org.tiltyard.model.InvalidProblemException;
import org.tiltyard.runner.internal.Confinement;
import org.tiltyard.runner.internal.Fault;
import org.tiltyard.runner.internal.ResourceLimits;
import org.tiltyard.runner.internal.Verdict;
import org.tiltyard.runner.internal.language.CommandPrograms;
import org.tiltyard.runner.internal.plugin.Plugins;
import org.tiltyard.runner.internal.process.Program;
import org.tiltyard.runner.internal.process.SolverProcess;
import org.tiltyard.runner.internal.submission.Workspace;

/** Finds the solvers and judges them, each in a child process. Only a right one is timed. */
final class EntryCheck implements AutoCloseable {
  /** Only a solver that hangs should run out of time here, however busy the machine is. */
  static final int TIME_FACTOR = 10;

  private static final ResourceLimits LIMITS =
      new ResourceLimits(TIME_FACTOR, Plugins.LIMITS.megabytes(), Confinement.NONE);

  private final BenchPlan plan;
  private final Judge judge;
  private final Program builtIn;
  private final List<Workspace> workspaces = new ArrayList<>();
  private final Map<Candidate, Results.Entrant> entrants = new LinkedHashMap<>();
  private final Set<ProblemKind<?>> offered = new LinkedHashSet<>();
  private final List<Path> javaPlugins = new ArrayList<>();
  private int javaSolvers;
  private final Set<String> known = new LinkedHashSet<>();

  EntryCheck(BenchPlan plan) throws IOException {
    this.plan = plan;
    builtIn = newWorkspace().installed(List.of());
    judge =
        new Judge(
                Referee.of(plan.problem(), plan.seed(), List.of()),
                plan.catalog().entryGroups(),
                LIMITS)
            .allowingInexact()
            .stoppingAtTimeOut();
  }

  /** Returns the built-in solvers and those of the sources, or only the ones named. */
  Map<Candidate, Results.Entrant> judge(Entries entries) throws IOException {
    judgeAll("built in", builtIn, entries::wants);
    offered.clear();
    Set<Path> seen = new HashSet<>();
    for (Path source : entries.sources()) {
      for (Path part : partsOf(source)) {
        if (!seen.add(part.toRealPath())) {
          continue;
        }
        String label = String.valueOf(part.toAbsolutePath().normalize().getFileName());
        try {
          judgeAll(label, newWorkspace().build(List.of(part), plan.problem()), entries::wants);
        } catch (Fault fault) {
          refuse(label, fault);
        }
      }
    }
    for (String command : entries.commands()) {
      judgeAll("exec", CommandPrograms.of(command, plan.problem()), any -> true);
    }
    List<String> names = entries.names();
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

  /** Returns one program with every Java solver in it, since a counting JVM is slow to start. */
  Program allJava() throws IOException {
    return newWorkspace().installedLeniently(javaPlugins);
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
      List<SolverProcess.Entry> entries = process.discover();
      boolean isJava = program.kind() == Program.Kind.JAVA;
      javaPlugins.addAll(program.plugins());
      int place = isJava ? javaSolvers - 1 : -1;
      for (SolverProcess.Entry entry : entries) {
        offered.add(entry.problem());
        place += entry.problem() == plan.problem() ? 1 : 0;
        javaSolvers = isJava ? place + 1 : javaSolvers;
        String name = entry.problem() == plan.problem() ? freeName(label, entry.name()) : "";
        if (!name.isEmpty() && wanted.test(name)) {
          Candidate solver =
              new Candidate(name, entry.name(), program, !program.equals(builtIn), place);
          // Counting checks every answer too, which is enough for our own.
          Optional<GroupResult> failure =
              !solver.isOwn() && plan.catalog().isCounted()
                  ? Optional.empty()
                  : firstFailure(judge.judge(name, process, entry::equals).get(0));
          enter(
              solver,
              failure.map(GroupResult::verdict).orElse(Verdict.AC),
              failure.map(group -> group.name() + ", " + group.detail()).orElse(""));
        }
      }
    } catch (Fault fault) {
      refuse(label, fault);
    }
  }

  /** One that did not get as far as a case has its cause in the explanation. */
  private static Optional<GroupResult> firstFailure(Report report) {
    return report
        .firstFailure()
        .map(
            group ->
                group.cases() == 0
                    ? group.withDetail(String.join(" ", report.explanation()))
                    : group);
  }

  private void refuse(String label, Fault fault) {
    String name = freeName(label, label);
    enter(new Candidate(name, name, builtIn, true, 0), fault.verdict(), fault.explanation());
  }

  private void enter(Candidate solver, Verdict verdict, String detail) {
    entrants.put(
        solver,
        new Results.Entrant(
            solver.name(),
            verdict.name(),
            firstLine(detail),
            solver.isOwn(),
            solver.program().kind().toString()));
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
