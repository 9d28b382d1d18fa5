package org.tiltyard.api;

import com.google.common.base.CharMatcher;
import com.google.common.collect.ImmutableList;
import com.google.common.collect.Lists;
import com.google.errorprone.annotations.CanIgnoreReturnValue;
import java.io.IOException;
import java.nio.file.Path;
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
import org.slf4j.LoggerFactory;

/** One search for solvers: what it has found so far, and what went wrong. */
final class Discovery {
  /** ServiceLoader does not promise to get past an error, so the retries need a bound. */
  private static final int MAX_FAILURES = 100;

  private final Map<Class<?>, List<Discovered<?>>> solvers = new HashMap<>();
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
      for (Path plugin : PluginFiles.under(path)) {
        if (scanned.add(plugin.toRealPath())) {
          scanPlugin(plugin);
        }
      }
    } catch (IOException e) {
      warn(Optional.of(path), LoadFailures.explain(e));
    }
  }

  private void scanPlugin(Path plugin) {
    try {
      PluginFiles.checkReadable(plugin);
      // One loader for each plug-in, because two may hold a class of the same name.
      PluginLoader loader = new PluginLoader(plugin);
      boolean declaresSolvers = false;
      for (ProblemKind<?> kind : ProblemKind.all()) {
        declaresSolvers |= scan(kind, loader, Optional.of(plugin));
      }
      if (!declaresSolvers) {
        loader.close();
        warn(Optional.of(plugin), LoadFailures.noServicesFile());
      }
    } catch (IOException e) {
      warn(Optional.of(plugin), LoadFailures.explain(e));
    }
  }

  /** Returns whether the loader's services files name any class, be it sound or broken. */
  @CanIgnoreReturnValue
  private boolean scan(ProblemKind<?> kind, ClassLoader loader, Optional<Path> plugin) {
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
        failures.add(LoadFailures.of(plugin, kind, e));
        failed++;
      }
    }
    return loaded + failed > 0;
  }

  private void register(ProblemKind<?> kind, Solver solver, Optional<Path> plugin) {
    String ownName = solver.name();
    if (ownName == null
        || ownName.isBlank()
        || CharMatcher.javaIsoControl().matchesAnyOf(ownName)) {
      warn(plugin, LoadFailures.badName(solver));
      return;
    }
    List<Discovered<?>> known =
        solvers.computeIfAbsent(kind.solverType(), type -> new ArrayList<>());
    String name = ownName;
    for (int attempt = 1; isTaken(name, known); attempt++) {
      String file =
          plugin.map(PluginFiles::nameOf).orElseGet(() -> PluginFiles.nameOf(solver.getClass()));
      name = file + ":" + ownName + (attempt > 1 ? "#" + attempt : "");
    }
    known.add(new Discovered<>(name, solver, plugin));
  }

  private static boolean isTaken(String name, List<Discovered<?>> known) {
    return name.equals(Solvers.ALL) || Lists.transform(known, Discovered::name).contains(name);
  }

  private void warn(Optional<Path> plugin, String message) {
    failures.add(new LoadFailure(plugin, false, message));
  }
}
