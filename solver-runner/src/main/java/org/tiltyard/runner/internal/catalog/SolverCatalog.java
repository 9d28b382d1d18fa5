package org.tiltyard.runner.internal.catalog;

import com.google.errorprone.annotations.CanIgnoreReturnValue;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.tiltyard.api.Discovered;
import org.tiltyard.api.ProblemKind;
import org.tiltyard.api.Solver;
import org.tiltyard.api.Solvers;
import org.tiltyard.api.internal.PathContents;
import org.tiltyard.api.internal.SolverNames;
import org.tiltyard.model.InvalidProblemException;
import org.tiltyard.runner.internal.Fault;
import org.tiltyard.runner.internal.ResourceLimits;
import org.tiltyard.runner.internal.language.CommandPrograms;
import org.tiltyard.runner.internal.language.Commands;
import org.tiltyard.runner.internal.language.JavaPrograms;
import org.tiltyard.runner.internal.language.Language;
import org.tiltyard.runner.internal.process.Program;
import org.tiltyard.runner.internal.process.SolverIdentity;
import org.tiltyard.runner.internal.process.SolverProcess;
import org.tiltyard.runner.internal.process.SolverProcesses;
import org.tiltyard.runner.internal.submission.Workspace;

/**
 * The solvers that a command knows. It builds what it is given, asks each program in a child
 * process which solvers it holds, and names them. The builds last until it is closed.
 */
public final class SolverCatalog implements AutoCloseable {
  private final ResourceLimits limits;
  private final ProblemKind<?> assumed;
  private final SolverProcesses processes;
  private final List<Workspace> workspaces = new ArrayList<>();
  private final Map<ProblemKind<?>, SolverNames> names = new HashMap<>();
  private final Set<Path> seen = new HashSet<>();

  /** Takes the problem that a plain program is taken to solve, since such a program cannot say. */
  public SolverCatalog(ResourceLimits limits, ProblemKind<?> assumed) {
    this(limits, assumed, SolverProcesses.Purpose.ANSWERING);
  }

  /** Also takes what its {@link #processes} go on to do. */
  public SolverCatalog(
      ResourceLimits limits, ProblemKind<?> assumed, SolverProcesses.Purpose purpose) {
    this.limits = limits;
    this.assumed = assumed;
    processes = new SolverProcesses(limits, purpose);
  }

  /** Returns the processes that answered the catalog, which may go on to answer problems. */
  public SolverProcesses processes() {
    return processes;
  }

  /** Adds the built-in solvers. They come first, since they keep their names. */
  @CanIgnoreReturnValue
  public Loaded addBuiltIns() {
    List<SolverIdentity> solvers =
        List.copyOf(
            addInstances(Solvers.load(), JavaPrograms.ofBuiltIns(limits), Optional.empty())
                .keySet());
    return new Loaded(
        "built in", solvers, Optional.empty(), "", Optional.of(Language.JAVA), List.of(), "");
  }

  /**
   * Adds those of the loaded solvers that the program holds, and returns each with its instance.
   */
  Map<SolverIdentity, Solver> addInstances(Solvers loaded, Program program, Optional<Path> origin) {
    Map<SolverIdentity, Solver> instances = new LinkedHashMap<>();
    for (ProblemKind<?> problem : ProblemKind.all()) {
      for (Discovered<?> found : loaded.all(problem.solverType())) {
        if (found.plugin().isPresent() == origin.isPresent()) {
          Solver solver = found.solver();
          String name = origin.isPresent() ? solver.name() : found.name();
          instances.put(
              register(
                  SolverIdentity.of(problem, name, program, solver.getClass().getName()), origin),
              solver);
        }
      }
    }
    return instances;
  }

  /** Adds a path's sources or, if it has none, each of its jars. A path counts only once. */
  public List<Loaded> addPath(Path path) throws IOException {
    if (!Files.exists(path)) {
      throw new InvalidProblemException(path + ": there is no such file or folder; check the path");
    }
    PathContents contents = new PathContents(path);
    if (contents.hasSources() || (Files.isDirectory(path) && !contents.isBuilt())) {
      return isNew(path)
          ? List.of(add(path, workspace -> workspace.buildNamed(path, assumed)))
          : List.of();
    }
    List<Loaded> results = new ArrayList<>();
    for (PathContents.Compiled plugin : contents.compiled()) {
      if (isNew(plugin.classes())) {
        results.add(
            discover(
                JavaPrograms.ofSubmission(plugin.classes(), limits),
                Optional.of(plugin.origin()),
                Optional.of(Language.JAVA),
                List.of()));
      }
    }
    return results;
  }

  boolean isNew(Path path) throws IOException {
    return !Files.exists(path) || seen.add(path.toRealPath());
  }

  /** Adds the files, folders and zips that together are one submission. */
  public Loaded addSubmission(List<Path> parts, Optional<Commands> commands) throws IOException {
    return add(parts.get(0), workspace -> workspace.build(parts, assumed, commands));
  }

  private interface Build {
    Program in(Workspace workspace) throws IOException, Fault;
  }

  private Loaded add(Path path, Build build) throws IOException {
    Workspace workspace = newWorkspace();
    Optional<Path> origin = Optional.of(path);
    try {
      Program program = build.in(workspace);
      return discover(program, origin, workspace.language(), workspace.notes());
    } catch (Fault fault) {
      return new Loaded(
          labelOf(origin),
          List.of(),
          Optional.of(fault),
          "",
          workspace.language(),
          workspace.notes(),
          "");
    }
  }

  /** Adds a shell command of the user's own. */
  public Loaded addCommand(String command) {
    return discover(
        CommandPrograms.of(command, assumed), Optional.empty(), Optional.empty(), List.of());
  }

  Workspace newWorkspace() throws IOException {
    Workspace workspace = new Workspace(limits);
    workspaces.add(workspace);
    return workspace;
  }

  private Loaded discover(
      Program program, Optional<Path> origin, Optional<Language> language, List<String> notes) {
    SolverProcess process = processes.of(program);
    String label = labelOf(origin);
    try {
      List<SolverIdentity> solvers = solversIn(program, origin);
      return new Loaded(label, solvers, Optional.empty(), "", language, notes, process.runtime());
    } catch (Fault fault) {
      return new Loaded(
          label,
          List.of(),
          Optional.of(fault),
          process.printed(),
          language,
          notes,
          process.runtime());
    }
  }

  /** Starts the program, and names the solvers in it. */
  List<SolverIdentity> solversIn(Program program, Optional<Path> origin) throws Fault {
    return processes.of(program).discover().stream().map(each -> register(each, origin)).toList();
  }

  private SolverIdentity register(SolverIdentity solver, Optional<Path> origin) {
    return solver.named(claim(solver.problem(), solver.ownName(), labelOf(origin)), origin);
  }

  /** Returns a name that no solver of the problem has, and keeps it from later ones. */
  public String claim(ProblemKind<?> problem, String ownName, String label) {
    return names.computeIfAbsent(problem, first -> new SolverNames()).claim(ownName, label);
  }

  private static String labelOf(Optional<Path> origin) {
    return origin.map(path -> new PathContents(path).name()).orElse("exec");
  }

  @Override
  public void close() {
    processes.close();
    workspaces.forEach(Workspace::close);
  }
}
