package org.tiltyard.runner.internal.plugin;

import com.google.common.collect.ImmutableSet;
import com.google.common.io.MoreFiles;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import java.util.zip.ZipFile;
import org.tiltyard.api.Discovered;
import org.tiltyard.api.ProblemKind;
import org.tiltyard.api.Solvers;
import org.tiltyard.runner.internal.Confinement;
import org.tiltyard.runner.internal.Fault;
import org.tiltyard.runner.internal.ResourceLimits;
import org.tiltyard.runner.internal.process.CleanUp;
import org.tiltyard.runner.internal.process.Program;
import org.tiltyard.runner.internal.process.SolverProcess;
import org.tiltyard.runner.internal.submission.SubmittedFiles;
import org.tiltyard.runner.internal.submission.Workspace;

/**
 * The paths that a user gave as plug-ins, with any sources among them built. The builds last until
 * this process ends.
 */
public final class Plugins {
  /** A counted call may be as large as one in a benchmark's fork, and far slower. */
  public static final ResourceLimits LIMITS = new ResourceLimits(10, 512, Confinement.NONE);

  /** What each loadable path was made from. */
  private final Map<Path, Path> origins = new LinkedHashMap<>();

  private final Map<Path, Program> pythonPrograms = new HashMap<>();
  private final List<String> warnings = new ArrayList<>();

  private Plugins() {}

  /** One that does not build costs only itself, and a warning. */
  public static Plugins build(List<Path> paths) throws IOException {
    Plugins plugins = new Plugins();
    for (Path path : ImmutableSet.copyOf(paths)) {
      try {
        if (isSource(path)) {
          plugins.add(path);
        } else {
          plugins.origins.put(path, path);
        }
      } catch (Fault fault) {
        plugins.warnings.add(path + ": " + fault.explanation());
      }
    }
    return plugins;
  }

  private static boolean isSource(Path path) throws IOException, Fault {
    if (!Files.isDirectory(path)) {
      return Files.exists(path)
          && path.toString().matches("(?i).*\\.(java|py|zip)")
          && !isPluginZip(path);
    }
    boolean isBuilt =
        Files.isDirectory(path.resolve("META-INF/services"))
            || (Files.exists(path.resolve("pom.xml"))
                ? hasCurrentClasses(path)
                : MoreFiles.listFiles(path).stream()
                    .anyMatch(file -> file.toString().matches("(?i).*\\.(jar|class)")));
    return !isBuilt
        && SubmittedFiles.under(path).stream()
            .anyMatch(file -> file.toString().matches("(?i).*\\.(java|py)"));
  }

  /** Classes from before the last edit would silently stand for an older solver. */
  private static boolean hasCurrentClasses(Path project) throws IOException {
    return lastChange(project.resolve("target/classes"), ".class")
        >= Math.max(1, lastChange(project.resolve("src/main"), ".java"));
  }

  /** Returns 0 if there is no such file. */
  private static long lastChange(Path folder, String suffix) throws IOException {
    try (Stream<Path> files = Files.isDirectory(folder) ? Files.walk(folder) : Stream.empty()) {
      return files
          .filter(file -> file.toString().endsWith(suffix))
          .mapToLong(file -> file.toFile().lastModified())
          .max()
          .orElse(0);
    }
  }

  private static boolean isPluginZip(Path path) {
    try (ZipFile zip = new ZipFile(path.toFile())) {
      return zip.stream().anyMatch(entry -> entry.getName().startsWith("META-INF/services/"));
    } catch (IOException noZip) {
      return false;
    }
  }

  /**
   * A build's folder has its source's name, since that tells apart two solvers that call themselves
   * the same.
   */
  private void add(Path source) throws IOException, Fault {
    Program program = new Workspace(LIMITS).build(List.of(source), ProblemKind.TILT);
    String name = String.valueOf(source.toAbsolutePath().normalize().getFileName());
    Path builds = CleanUp.newFolder();
    if (program.kind() == Program.Kind.JAVA) {
      origins.put(Files.move(program.plugins().get(0), builds.resolve(name)), source);
      return;
    }
    try (SolverProcess process = new SolverProcess(program, LIMITS)) {
      for (SolverProcess.Entry entry : process.discover()) {
        process.use(entry);
        Path plugin =
            PythonProxy.writePlugin(
                Files.createTempDirectory(builds, "").resolve(name), program, entry);
        origins.put(plugin, source);
        pythonPrograms.put(plugin, program);
      }
    }
  }

  /** Returns what {@link Solvers#load(List)} takes. */
  public List<Path> paths() {
    return List.copyOf(origins.keySet());
  }

  public List<String> warnings() {
    return warnings;
  }

  /** Returns the path that the user gave for a solver, or none if it is built in. */
  public Optional<Path> originOf(Discovered<?> solver) {
    return solver.plugin().map(plugin -> origins.getOrDefault(plugin, plugin));
  }

  /** Returns the program behind a solver that stands for one in Python. */
  Optional<Program> pythonOf(Discovered<?> solver) {
    return solver.plugin().map(pythonPrograms::get);
  }
}
