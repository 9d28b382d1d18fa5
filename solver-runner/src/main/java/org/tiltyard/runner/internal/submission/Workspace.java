package org.tiltyard.runner.internal.submission;

import static com.google.common.base.Preconditions.checkState;

import com.google.common.io.MoreFiles;
import com.google.common.io.RecursiveDeleteOption;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.slf4j.LoggerFactory;
import org.tiltyard.runner.internal.Fault;
import org.tiltyard.runner.internal.ResourceLimits;
import org.tiltyard.runner.internal.language.JavaPrograms;
import org.tiltyard.runner.internal.language.PythonPrograms;
import org.tiltyard.runner.internal.process.ProcessTree;
import org.tiltyard.runner.internal.process.Program;

/** A temporary folder in which a submission of any form becomes a {@link Program}. */
public final class Workspace implements AutoCloseable {
  private static final int MAX_ZIP_DEPTH = 2;

  private final Path folder;
  private final ResourceLimits limits;
  private final JavaPrograms java;
  private final Thread cleanUpAtExit = new Thread(this::delete);

  public Workspace(ResourceLimits limits) throws IOException {
    this.limits = limits;
    folder = Files.createTempDirectory("tiltyard").toRealPath();
    java = new JavaPrograms(folder, limits);
    Runtime.getRuntime().addShutdownHook(cleanUpAtExit);
  }

  /** Returns a program with the built-in solvers and those of the plug-ins. */
  public Program installed(List<Path> plugins) {
    return java.installed(plugins);
  }

  /** The same, for a caller that has warned of the plug-ins that do not load. */
  public Program installedLeniently(List<Path> plugins) {
    return java.installedLeniently(plugins);
  }

  /** Takes source files, jars, zips and folders that together are one submission. */
  public Program build(List<Path> parts) throws IOException, Fault {
    List<Path> files = new ArrayList<>();
    for (Path part : parts) {
      if (Files.isDirectory(part.resolve("META-INF/services"))
          && SubmittedFiles.ending(".java", SubmittedFiles.under(part)).isEmpty()) {
        return java.ofPlugin(part);
      }
      files.addAll(SubmittedFiles.under(part));
    }
    Program program = build(files, 0);
    if (limits.user().isPresent()) {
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
    List<Path> sources = JavaPrograms.mainSources(SubmittedFiles.ending(".java", files));
    if (!sources.isEmpty()) {
      return java.ofSources(sources);
    }
    if (!SubmittedFiles.ending(".py", files).isEmpty()) {
      return PythonPrograms.of(SubmittedFiles.ending(".py", files), folder, limits);
    }
    List<Path> jars = SubmittedFiles.ending(".jar", files);
    if (jars.size() == 1) {
      return java.ofPlugin(Files.copy(jars.get(0), folder.resolve("solution.jar")));
    }
    List<Path> zips = SubmittedFiles.ending(".zip", files);
    if (zips.size() == 1 && zipDepth < MAX_ZIP_DEPTH) {
      Path unpacked = Files.createDirectory(folder.resolve("zip" + zipDepth));
      Zips.unpack(zips.get(0), unpacked);
      return build(SubmittedFiles.under(unpacked), zipDepth + 1);
    }
    throw new Fault(
        Fault.Kind.DOES_NOT_BUILD,
        "found no solver; hand in .java files, a .py file, one jar, or one zip of these");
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
    ProcessTree.stopIfShuttingDown();
    Runtime.getRuntime().removeShutdownHook(cleanUpAtExit);
    delete();
  }
}
