package org.tiltyard.cli.internal.options;

import static java.util.stream.Collectors.joining;

import com.google.common.collect.Lists;
import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import org.tiltyard.api.ProblemKind;
import org.tiltyard.api.Solvers;
import org.tiltyard.cli.internal.terminal.CommandFailure;
import org.tiltyard.cli.internal.terminal.Terminal;
import org.tiltyard.runner.internal.catalog.Loaded;
import org.tiltyard.runner.internal.catalog.SolverCatalog;
import org.tiltyard.runner.internal.language.Commands;
import org.tiltyard.runner.internal.process.SolverIdentity;

/**
 * The solvers that a SOLUTION argument means.
 *
 * @param subject a path, or else a solver's name
 * @param only of a path's solvers, the name of the one that is meant
 * @param problem the problem whose solver is meant, where several have that name
 * @param isProblemNamed whether a named solver of another problem is refused
 */
public record SolutionChoice(
    String subject, @Nullable String only, ProblemKind<?> problem, boolean isProblemNamed) {
  public boolean isPath() {
    return !subject.isEmpty() && new File(subject).exists();
  }

  /** Returns each program that has a solver that is meant, or that did not start. */
  public List<Loaded> load(
      SolverCatalog catalog, Optional<Commands> commands, PluginOptions plugins, Terminal terminal)
      throws IOException {
    Loaded builtIn = catalog.addBuiltIns();
    if (isPath()) {
      Path path = Path.of(subject);
      List<Loaded> all =
          commands.isPresent()
              ? List.of(catalog.addSubmission(List.of(path), commands))
              : catalog.addPath(path);
      return only == null || all.stream().allMatch(loaded -> loaded.fault().isPresent())
          ? all
          : named(only, all, solver -> solver.ownName().equals(only));
    }
    List<Loaded> all = Lists.newArrayList(builtIn);
    for (Path plugin : plugins.paths()) {
      for (Loaded loaded : catalog.addPath(plugin)) {
        loaded
            .fault()
            .ifPresent(
                fault ->
                    terminal.tell("tiltyard: warning: " + plugin + ": " + fault.explanation()));
        all.add(loaded);
      }
    }
    List<Loaded> found = named(subject, all, solver -> false);
    List<Loaded> forProblem =
        found.stream()
            .filter(
                loaded -> loaded.solvers().stream().anyMatch(solver -> solver.problem() == problem))
            .toList();
    if (isProblemNamed && forProblem.isEmpty()) {
      throw CommandFailure.badInput(
          subject + " does not solve " + problem + "; try " + problem.defaultSolver());
    }
    return forProblem.isEmpty() ? found : forProblem;
  }

  private static List<Loaded> named(
      String name, List<Loaded> all, Predicate<SolverIdentity> isAlsoMeant) {
    List<Loaded> found =
        all.stream()
            .map(
                loaded ->
                    loaded.only(
                        isAlsoMeant.or(
                            solver -> name.equals(Solvers.ALL) || solver.name().equals(name))))
            .filter(loaded -> !loaded.solvers().isEmpty())
            .toList();
    if (found.isEmpty()) {
      throw CommandFailure.badInput(
          "there is no file or solver named \""
              + name
              + "\"; the known solvers are "
              + all.stream()
                  .flatMap(loaded -> loaded.solvers().stream())
                  .map(SolverIdentity::name)
                  .collect(joining(", ")));
    }
    return found;
  }
}
