package org.tiltyard.runner.internal.language;

import com.google.common.collect.Iterables;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.tiltyard.runner.internal.Fault;
import org.tiltyard.runner.internal.ResourceLimits;
import org.tiltyard.runner.internal.count.CountingJvm;
import org.tiltyard.runner.internal.process.CleanUp;
import org.tiltyard.runner.internal.process.Program;

/**
 * Runs Java solvers inside a {@link JavaHost}.
 *
 * @param folder a temporary one, to compile and run in
 */
public record JavaPrograms(Path folder, ResourceLimits limits) {
  /** Returns a program with the built-in solvers and those of the plug-ins. */
  public Program installed(List<Path> plugins) throws IOException {
    return host(ClassPaths.everything(), plugins);
  }

  /** Does the same, for a caller that has warned of the plug-ins that do not load. */
  public Program installedLeniently(List<Path> plugins) throws IOException {
    return host(ClassPaths.everything(), plugins, "-D" + JavaHost.LENIENT + "=true");
  }

  /** Returns a program with that jar or class folder, and no built-in solver. */
  public Program ofPlugin(Path plugin) throws IOException {
    return host(ClassPaths.host(), List.of(plugin), "-Djava.io.tmpdir=.")
        .confinedTo(Iterables.concat(ClassPaths.host(), List.of(plugin)));
  }

  /** Returns none if the files are only tests. Whatever else is left out goes to the notes. */
  public Optional<Program> ofSources(List<Path> sources, Consumer<String> notes)
      throws IOException, Fault {
    Path classes = Files.createDirectory(folder.resolve("classes"));
    return JavaCompilation.compile(sources, classes, notes)
        ? Optional.of(ofPlugin(classes))
        : Optional.empty();
  }

  private Program host(List<Path> classPath, List<Path> plugins, String... flags)
      throws IOException {
    List<String> command = new ArrayList<>();
    command.add(CleanUp.java());
    command.addAll(List.of(flags));
    command.addAll(
        List.of(
            "-Xmx" + limits.megabytes() + "m",
            "-XX:+UseSerialGC",
            "-XX:-UsePerfData",
            "-XX:-OmitStackTraceInFastThrow",
            "-Dslf4j.internal.verbosity=ERROR"));
    command.addAll(List.of("-cp", ClassPaths.join(classPath), JavaHost.class.getName()));
    plugins.forEach(plugin -> command.add(plugin.toAbsolutePath().toString()));
    List<String> counting = new ArrayList<>(command);
    Path workingFolder = Files.createDirectories(folder.resolve("java"));
    counting.addAll(1, CountingJvm.flags(workingFolder));
    return new Program(
        Program.Kind.JAVA, command, counting, workingFolder, Optional.empty(), plugins, List.of());
  }
}
