package org.tiltyard.cli.internal.options;

import com.google.common.base.Splitter;
import com.google.common.collect.Iterables;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.tiltyard.api.Discovered;
import org.tiltyard.api.ProblemKind;
import org.tiltyard.api.RoutePlanner;
import org.tiltyard.api.Solver;
import org.tiltyard.api.Solvers;
import org.tiltyard.app.internal.route.CheckedPlanner;
import org.tiltyard.cli.internal.terminal.Terminal;
import org.tiltyard.runner.internal.catalog.LoadedPlugins;
import picocli.CommandLine.Option;

/** The {@code --plugins} option, and the solvers that it leads to. */
public final class PluginOptions {
  @Option(
      names = "--plugins",
      paramLabel = "PATH",
      order = 90,
      description =
          "Add the solvers in a .java, .py, .cpp or .js file, a project, a jar, a class"
              + " folder or a folder of jars. Repeatable.")
  private List<Path> paths = new ArrayList<>();

  private @Nullable LoadedPlugins loaded;

  /** Returns the paths as they were given. */
  public List<Path> paths() {
    return paths;
  }

  /** Builds and loads them, once. Takes the problem that a plain program is taken to solve. */
  public LoadedPlugins loaded(Terminal terminal, ProblemKind<?> problem) {
    if (loaded == null) {
      loaded = new LoadedPlugins(paths, problem);
      loaded.warnings().forEach(warning -> terminal.tell("tiltyard: warning: " + warning));
    }
    return loaded;
  }

  /** With no plug-in, none of the runner is loaded, so that the command starts sooner. */
  public Solvers load(Terminal terminal, ProblemKind<?> problem) {
    if (!paths.isEmpty()) {
      return loaded(terminal, problem).solvers();
    }
    Solvers solvers = Solvers.load();
    solvers.warnings().forEach(warning -> terminal.tell("tiltyard: warning: " + warning));
    return solvers;
  }

  /** Returns the solver with that name, or the default one. */
  public static <S extends Solver> Discovered<S> chooseOne(
      Solvers solvers, ProblemKind<S> kind, @Nullable String name) {
    return name == null
        ? choose(solvers, kind, List.of()).get(0)
        : solvers.find(kind.solverType(), name);
  }

  /** Returns the planners in a comma-separated list. One name may itself hold a comma. */
  public List<CheckedPlanner> planners(Terminal terminal, @Nullable String names) {
    Solvers solvers = load(terminal, ProblemKind.ROUTE);
    boolean isOne =
        solvers.all(RoutePlanner.class).stream().anyMatch(found -> found.name().equals(names));
    List<String> list =
        names == null ? List.of() : isOne ? List.of(names) : Splitter.on(',').splitToList(names);
    return choose(solvers, ProblemKind.ROUTE, list).stream().map(CheckedPlanner::new).toList();
  }

  /** Returns the solvers with those names, where {@code all} stands for every one. */
  public static <S extends Solver> List<Discovered<S>> choose(
      Solvers solvers, ProblemKind<S> kind, List<String> names) {
    List<Discovered<S>> all = solvers.all(kind.solverType());
    if (names.contains(Solvers.ALL) && !all.isEmpty()) {
      return all;
    }
    if (names.isEmpty()) {
      // With the default solver's jar deleted, another one serves.
      boolean hasDefault =
          all.stream().anyMatch(found -> found.name().equals(kind.defaultSolver()));
      return List.of(
          hasDefault || all.isEmpty()
              ? solvers.find(kind.solverType(), kind.defaultSolver())
              : Iterables.getLast(all));
    }
    return names.stream()
        .distinct()
        .map(name -> solvers.find(kind.solverType(), name.strip()))
        .toList();
  }
}
