package org.tiltyard.api;

import com.google.common.base.CharMatcher;
import com.google.common.collect.ImmutableList;
import com.google.errorprone.annotations.CanIgnoreReturnValue;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.CodeSource;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.ServiceConfigurationError;
import java.util.ServiceLoader;
import java.util.Set;
import java.util.jar.JarFile;
import org.slf4j.LoggerFactory;
import org.tiltyard.api.internal.PathContents;
import org.tiltyard.api.internal.PluginLoader;
import org.tiltyard.api.internal.SolverNames;

/** One search for solvers: what it has found so far, and what went wrong. */
final class Discovery {
  /** ServiceLoader does not promise to get past an error, so the retries need a bound. */
  private static final int MAX_FAILURES = 100;

  private final Map<Class<?>, List<Discovered<?>>> solvers = new HashMap<>();
  private final Map<ProblemKind<?>, SolverNames> names = new HashMap<>();
  private final List<LoadFailure> failures = new ArrayList<>();
  private final Set<Path> scanned = new HashSet<>();

  Map<Class<?>, List<Discovered<?>>> solvers() {
    return solvers;
  }

  List<LoadFailure> failures() {
    return ImmutableList.copyOf(failures);
  }

  void scanClassPath() {
    for (ProblemKind<?> kind : ProblemKind.all()) {
      scan(kind, Solvers.class.getClassLoader(), Optional.empty());
    }
  }

  void scanPlugins(Path path) {
    try {
      for (PathContents.Compiled plugin : new PathContents(path).compiled()) {
        if (scanned.add(plugin.classes().toRealPath())) {
          scanPlugin(plugin);
        }
      }
    } catch (IOException e) {
      warn(Optional.of(path), LoadFailures.explain(e));
    }
  }

  private void scanPlugin(PathContents.Compiled compiled) {
    Path plugin = compiled.classes();
    try {
      if (!Files.isDirectory(plugin)) {
        // A class loader would take a damaged jar for an empty one.
        new JarFile(plugin.toFile()).close();
      }
      // One loader for each plug-in, because two may hold a class of the same name.
      PluginLoader loader = new PluginLoader(plugin);
      boolean declaresSolvers = false;
      for (ProblemKind<?> kind : ProblemKind.all()) {
        declaresSolvers |= scan(kind, loader, Optional.of(compiled));
      }
      if (!declaresSolvers) {
        loader.close();
        warn(Optional.of(plugin), LoadFailures.noServicesFile());
      }
    } catch (IOException e) {
      warn(Optional.of(plugin), LoadFailures.explain(e));
    }
  }

  /**
   * Returns whether the loader's services files name any class, whether or not that class loads.
   */
  @CanIgnoreReturnValue
  private boolean scan(
      ProblemKind<?> kind, ClassLoader loader, Optional<PathContents.Compiled> plugin) {
    Iterator<? extends Solver> providers = ServiceLoader.load(kind.solverType(), loader).iterator();
    int loaded = 0;
    int failed = 0;
    while (failed < MAX_FAILURES) {
      try {
        if (!providers.hasNext()) {
          break;
        }
        Solver solver = providers.next();
        // On the module path, a plug-in's loader also offers the application's own solvers.
        if (plugin.isEmpty() || !solver.getClass().getModule().isNamed()) {
          register(kind, solver, plugin);
          loaded++;
        }
      } catch (ServiceConfigurationError | LinkageError | RuntimeException e) {
        // The logger is fetched only here, because starting a logging back end takes longer than
        // the whole search.
        LoggerFactory.getLogger(Discovery.class).debug("A {} solver failed to load", kind, e);
        failures.add(LoadFailures.of(plugin.map(PathContents.Compiled::classes), kind, e));
        failed++;
      }
    }
    return loaded + failed > 0;
  }

  private void register(
      ProblemKind<?> kind, Solver solver, Optional<PathContents.Compiled> compiled) {
    Optional<Path> plugin = compiled.map(PathContents.Compiled::classes);
    String ownName = solver.name();
    if (ownName == null
        || ownName.isBlank()
        || CharMatcher.javaIsoControl().matchesAnyOf(ownName)) {
      warn(plugin, LoadFailures.badName(solver));
      return;
    }
    String file =
        compiled.isPresent()
            ? new PathContents(compiled.get().origin()).name()
            : fileOf(solver.getClass());
    String name = names.computeIfAbsent(kind, first -> new SolverNames()).claim(ownName, file);
    solvers
        .computeIfAbsent(kind.solverType(), type -> new ArrayList<>())
        .add(new Discovered<>(name, solver, plugin));
  }

  /** Returns the name of the jar or folder that a class came from. */
  private static String fileOf(Class<?> type) {
    CodeSource source = type.getProtectionDomain().getCodeSource();
    return source == null ? type.getName() : new File(source.getLocation().getPath()).getName();
  }

  private void warn(Optional<Path> plugin, String message) {
    failures.add(new LoadFailure(plugin, false, message));
  }
}
