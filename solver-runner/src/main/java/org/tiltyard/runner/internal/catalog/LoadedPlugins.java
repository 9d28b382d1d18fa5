package org.tiltyard.runner.internal.catalog;

import com.google.common.base.Strings;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.tiltyard.api.Discovered;
import org.tiltyard.api.ProblemKind;
import org.tiltyard.api.Solver;
import org.tiltyard.api.Solvers;
import org.tiltyard.api.internal.PathContents;
import org.tiltyard.api.internal.function.LeetCodeFunction;
import org.tiltyard.runner.internal.Fault;
import org.tiltyard.runner.internal.ResourceLimits;
import org.tiltyard.runner.internal.language.JavaPrograms;
import org.tiltyard.runner.internal.problem.ProblemType;
import org.tiltyard.runner.internal.process.Program;
import org.tiltyard.runner.internal.process.SolverIdentity;

/**
 * The built-in solvers and the user's plug-ins, ready to be called in this process. Each solver in
 * another language has a stand-in. The builds and the stand-ins' processes last until this process
 * ends.
 */
public final class LoadedPlugins {
  private static final ResourceLimits LIMITS = ResourceLimits.GENEROUS;

  private final SolverCatalog catalog;
  private final ProblemKind<?> assumed;
  private final Map<SolverIdentity, Solver> instances = new LinkedHashMap<>();
  private final List<String> warnings = new ArrayList<>();

  /**
   * A plug-in that does not build or load costs only itself, and a warning.
   *
   * @param assumed the problem that a plain program is taken to solve
   */
  public LoadedPlugins(List<Path> paths, ProblemKind<?> assumed) {
    this.assumed = assumed;
    catalog = new SolverCatalog(LIMITS, assumed);
    Solvers builtIn = Solvers.load();
    warnings.addAll(builtIn.warnings());
    instances.putAll(
        catalog.addInstances(builtIn, JavaPrograms.ofBuiltIns(LIMITS), Optional.empty()));
    for (Path path : paths) {
      PathContents contents = new PathContents(path);
      try {
        if (contents.isBuilt() || !contents.hasSources()) {
          for (PathContents.Compiled plugin : contents.compiled()) {
            addCompiled(plugin.classes(), plugin.origin());
          }
        } else if (catalog.isNew(path)) {
          addSources(path);
        }
      } catch (Fault fault) {
        warnings.add(path + ": " + fault.explanation());
      } catch (IOException e) {
        throw new UncheckedIOException(e);
      }
    }
  }

  private void addCompiled(Path classes, Path origin) throws IOException {
    if (!catalog.isNew(classes)) {
      return;
    }
    Solvers loaded = Solvers.load(List.of(classes));
    loaded.failures().stream()
        .filter(failure -> failure.plugin().isPresent())
        .forEach(failure -> warnings.add("plug-in " + origin + ": " + failure.explanation()));
    // A function of LeetCode's gives answers that only the runner can read.
    catalog
        .addInstances(loaded, JavaPrograms.ofLoadedPlugin(classes, LIMITS), Optional.of(origin))
        .forEach(
            (identity, solver) ->
                instances.put(
                    identity, solver instanceof LeetCodeFunction ? standIn(identity) : solver));
  }

  private void addSources(Path path) throws IOException, Fault {
    CompiledSolvers cache = CompiledSolvers.ofUser();
    Optional<Path> jar = cache.jarOf(path);
    if (jar.isPresent() && CompiledSolvers.use(jar.get())) {
      addCompiled(jar.get(), path);
      return;
    }
    Program program = catalog.newWorkspace().buildNamed(path, assumed);
    if (program.plugin().isPresent()) {
      // A file that was saved again during the build must not get the older text's classes, nor the
      // reverse.
      if (jar.isPresent() && jar.equals(cache.jarOf(path))) {
        cache.store(program.plugin().get(), jar.get());
      }
      addCompiled(program.plugin().get(), path);
      return;
    }
    for (SolverIdentity solver : catalog.solversIn(program, Optional.of(path))) {
      catalog.processes().of(program).use(solver);
      instances.put(solver, standIn(solver));
    }
  }

  /** A program in another language answers questions, so its problem has a type. */
  private Solver standIn(SolverIdentity solver) {
    return ProblemType.of(solver.problem()).orElseThrow().standIn(solver, catalog.processes());
  }

  /** Returns the solver's line on itself, or else why it gave none. */
  public static String descriptionOf(Solver solver) {
    try {
      return Strings.nullToEmpty(solver.description());
    } catch (RuntimeException | LinkageError e) {
      return "(description() threw " + e + ")";
    }
  }

  public List<String> warnings() {
    return warnings;
  }

  public List<SolverIdentity> all(ProblemKind<?> problem) {
    return instances.keySet().stream().filter(solver -> solver.problem() == problem).toList();
  }

  public Optional<SolverIdentity> find(ProblemKind<?> problem, String name) {
    return all(problem).stream().filter(solver -> solver.name().equals(name)).findAny();
  }

  /** Returns the instances, under the names of their identities. */
  public Solvers solvers() {
    Map<ProblemKind<?>, List<Discovered<?>>> byProblem = new HashMap<>();
    instances.forEach(
        (identity, solver) ->
            byProblem
                .computeIfAbsent(identity.problem(), first -> new ArrayList<>())
                .add(new Discovered<>(identity.name(), solver, identity.origin())));
    return Solvers.of(byProblem);
  }
}
