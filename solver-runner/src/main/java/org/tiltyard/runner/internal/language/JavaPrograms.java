package org.tiltyard.runner.internal.language;

import com.google.common.collect.Iterables;
import com.google.common.collect.Lists;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import org.tiltyard.runner.internal.Fault;
import org.tiltyard.runner.internal.ResourceLimits;
import org.tiltyard.runner.internal.process.CleanUp;
import org.tiltyard.runner.internal.process.Program;

/** Runs Java solvers inside a {@link JavaHost}. */
public final class JavaPrograms {
  private static final Pattern TEST_LIBRARY =
      Pattern.compile(
          "(?<![\\w.])(?:junit\\.framework|org\\.(?:junit|testng|assertj|openjdk\\.jmh|tiltyard\\.contract))\\b");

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

  /** Returns whether a Java file is a test, or only describes a package or a module. */
  public static boolean isTestOrInfo(Path file, String text) {
    return file.endsWith("MySolverTest.java")
        || file.toString().endsWith("-info.java")
        || TEST_LIBRARY.matcher(Language.codeOf(text)).find();
  }

  /**
   * Looks for solvers in the sources, and not in the helpers. What is left out goes to the notes.
   */
  public static Program ofSources(
      List<Path> sources,
      List<Path> helpers,
      Path folder,
      ResourceLimits limits,
      Consumer<String> notes)
      throws IOException, Fault {
    Path classes = Files.createDirectory(folder.resolve("classes"));
    JavaCompilation.compile(sources, helpers, classes, limits.javaRelease(), notes);
    return ofSubmission(classes, limits);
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
