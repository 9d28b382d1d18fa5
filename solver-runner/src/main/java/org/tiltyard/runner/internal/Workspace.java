package org.tiltyard.runner.internal;

import static com.google.common.base.Preconditions.checkState;
import static java.util.Objects.requireNonNull;

import com.google.common.io.MoreFiles;
import com.google.common.io.RecursiveDeleteOption;
import com.google.common.io.Resources;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.slf4j.LoggerFactory;
import org.tiltyard.io.internal.Encodings;

/** A temporary folder in which a submission of any form becomes a {@link Program}. */
public final class Workspace implements AutoCloseable {
  private static final int MAX_ZIP_DEPTH = 2;
  private static final double PYTHON_SLOWNESS = 2;

  private final Path folder;
  private final Confinement confinement;
  private final Thread cleanUpAtExit = new Thread(this::delete);

  public Workspace(Confinement confinement) throws IOException {
    this.confinement = confinement;
    folder = Files.createTempDirectory("tiltyard").toRealPath();
    Runtime.getRuntime().addShutdownHook(cleanUpAtExit);
  }

  /** Returns a program with the built-in solvers and those of the plug-ins. */
  public Program installed(List<Path> plugins) {
    return java(ClassPaths.everything(), plugins);
  }

  /** The same, for a caller that has warned of the plug-ins that do not load. */
  public Program installedLeniently(List<Path> plugins) {
    return java(ClassPaths.everything(), plugins, "-D" + JavaHost.LENIENT + "=true");
  }

  /** Takes source files, jars, zips and folders that together are one submission. */
  public Program build(List<Path> parts) throws IOException, Fault {
    List<Path> files = new ArrayList<>();
    for (Path part : parts) {
      if (Files.isDirectory(part.resolve("META-INF/services"))
          && SubmittedFiles.ending(".java", SubmittedFiles.under(part)).isEmpty()) {
        return java(ClassPaths.host(), List.of(part));
      }
      files.addAll(SubmittedFiles.under(part));
    }
    Program program = build(files, 0);
    if (confinement.user().isPresent()) {
      try (Stream<Path> made = Files.walk(folder)) {
        made.map(Path::toFile).forEach(Workspace::openToAll);
      }
    }
    return program;
  }

  private static void openToAll(File file) {
    checkState(
        file.setReadable(true, false) && file.setExecutable(true, false), "cannot share %s", file);
  }

  private Program build(List<Path> files, int zipDepth) throws IOException, Fault {
    List<Path> sources = mainSources(files);
    if (!sources.isEmpty()) {
      Path classes = Files.createDirectory(folder.resolve("classes"));
      JavaSources.compile(sources, classes);
      return java(ClassPaths.host(), List.of(classes));
    }
    if (!SubmittedFiles.ending(".py", files).isEmpty()) {
      return python(SubmittedFiles.ending(".py", files));
    }
    List<Path> jars = SubmittedFiles.ending(".jar", files);
    if (jars.size() == 1) {
      return java(
          ClassPaths.host(), List.of(Files.copy(jars.get(0), folder.resolve("solution.jar"))));
    }
    List<Path> zips = SubmittedFiles.ending(".zip", files);
    if (zips.size() == 1 && zipDepth < MAX_ZIP_DEPTH) {
      Path unpacked = Files.createDirectory(folder.resolve("zip" + zipDepth));
      Zips.unpack(zips.get(0), unpacked);
      return build(SubmittedFiles.under(unpacked), zipDepth + 1);
    }
    throw new Fault(
        Verdict.CE,
        "found no solver; hand in .java files, a .py file, one jar, or one zip of these");
  }

  /**
   * Of a Maven project only src/main counts. Its build is never run, since that could do anything.
   */
  private static List<Path> mainSources(List<Path> files) throws IOException {
    List<Path> all = SubmittedFiles.ending(".java", files);
    List<Path> main =
        all.stream()
            .filter(file -> file.toString().replace('\\', '/').contains("/src/main/java/"))
            .toList();
    List<Path> sources = new ArrayList<>();
    for (Path file : main.isEmpty() ? all : main) {
      String text = Encodings.readString(file);
      if (!file.toString().endsWith("-info.java")
          && !text.contains("import org.junit")
          && !text.contains("org.tiltyard.contract")) {
        sources.add(file);
      }
    }
    return sources;
  }

  private Program java(String classPath, List<Path> plugins, String... flags) {
    List<String> command = new ArrayList<>();
    command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
    command.addAll(List.of(flags));
    command.addAll(
        List.of(
            "-Xmx" + confinement.megabytes() + "m",
            "-XX:+UseSerialGC",
            "-XX:-UsePerfData",
            "-XX:-OmitStackTraceInFastThrow"));
    command.addAll(
        List.of("-Dslf4j.internal.verbosity=ERROR", "-cp", classPath, JavaHost.class.getName()));
    plugins.forEach(plugin -> command.add(plugin.toAbsolutePath().toString()));
    return new Program(command, folder, Optional.empty(), 1, plugins);
  }

  private Program python(List<Path> files) throws IOException {
    Path main = PythonSources.copy(files, Files.createDirectory(folder.resolve("python")));
    Path host =
        Files.write(
            folder.resolve("host.py"),
            Resources.toByteArray(Resources.getResource(Workspace.class, "host.py")));
    String python = File.separatorChar == '\\' ? "python" : "python3";
    return new Program(
        List.of(
            python,
            "-B",
            host.toString(),
            main.toString(),
            String.valueOf(confinement.processMegabytes())),
        requireNonNull(main.getParent()),
        Optional.empty(),
        PYTHON_SLOWNESS,
        List.of());
  }

  private void delete() {
    try {
      MoreFiles.deleteRecursively(folder, RecursiveDeleteOption.ALLOW_INSECURE);
    } catch (IOException e) {
      // A stray temporary folder is no reason to lose a verdict.
      LoggerFactory.getLogger(Workspace.class).debug("Cannot delete {}", folder, e);
    }
  }

  @Override
  public void close() {
    ProcessFamily.stopIfShuttingDown();
    Runtime.getRuntime().removeShutdownHook(cleanUpAtExit);
    delete();
  }
}
