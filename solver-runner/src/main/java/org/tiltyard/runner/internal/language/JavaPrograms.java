package org.tiltyard.runner.internal.language;

import com.google.common.collect.Iterables;
import com.google.common.collect.Lists;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.tiltyard.runner.internal.Fault;
import org.tiltyard.runner.internal.ResourceLimits;
import org.tiltyard.runner.internal.process.CleanUp;
import org.tiltyard.runner.internal.process.Program;

/** Runs Java solvers inside a {@link JavaHost}. */
public final class JavaPrograms {
  private JavaPrograms() {}

  /** Returns the program of the built-in solvers. */
  public static Program ofBuiltIns(ResourceLimits limits) {
    return host(
        ClassPaths.everything(), Optional.empty(), limits, "-D" + JavaHost.LENIENT + "=true");
  }

  /** Returns the program of a plug-in that this process has loaded too, and has warned of. */
  public static Program ofLoadedPlugin(Path plugin, ResourceLimits limits) {
    return host(
        ClassPaths.everything(), Optional.of(plugin), limits, "-D" + JavaHost.LENIENT + "=true");
  }

  /**
   * Returns the program of a jar or class folder that is judged, and so sees no built-in solver.
   */
  public static Program ofSubmission(Path plugin, ResourceLimits limits) {
    return host(ClassPaths.host(), Optional.of(plugin), limits, "-Djava.io.tmpdir=.")
        .confinedTo(Iterables.concat(ClassPaths.host(), List.of(plugin)));
  }

  /**
   * Looks for solvers in the sources, and not in the helpers. Returns none if the sources are only
   * tests. Whatever else is left out goes to the notes.
   */
  public static Optional<Program> ofSources(
      List<Path> sources,
      List<Path> helpers,
      Path folder,
      ResourceLimits limits,
      Consumer<String> notes)
      throws IOException, Fault {
    Path classes = Files.createDirectory(folder.resolve("classes"));
    return JavaCompilation.compile(sources, helpers, classes, limits.javaRelease(), notes)
        ? Optional.of(ofSubmission(classes, limits))
        : Optional.empty();
  }

  private static Program host(
      List<Path> classPath, Optional<Path> plugin, ResourceLimits limits, String flag) {
    List<String> command =
        Lists.newArrayList(
            CleanUp.java(),
            flag,
            "-Xmx" + limits.megabytes() + "m",
            "-XX:+UseSerialGC",
            "-XX:-UsePerfData",
            "-XX:-OmitStackTraceInFastThrow",
            "-Dslf4j.internal.verbosity=ERROR",
            "-cp",
            ClassPaths.join(classPath),
            JavaHost.class.getName());
    plugin.ifPresent(path -> command.add(path.toAbsolutePath().toString()));
    return new Program(
        Program.Kind.JAVA, command, Optional.empty(), Optional.empty(), plugin, List.of());
  }
}
