package org.tiltyard.contract;

import static com.google.common.base.Preconditions.checkState;

import com.google.errorprone.annotations.CanIgnoreReturnValue;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import javax.tools.ToolProvider;

/** Compiles a plug-in during a test. */
public final class PluginBuilder {
  private final Path classes;

  /** Takes the folder that will hold the classes. */
  public PluginBuilder(Path classes) throws IOException {
    this.classes = Files.createDirectories(classes);
  }

  /** Adds and registers a tilt solver whose {@code solve(TiltProblem p)} has that body. */
  @CanIgnoreReturnValue
  public PluginBuilder addSolver(String className, String name, String body, String otherMembers)
      throws IOException {
    String members =
        "public String name() { return \"%s\"; } public Cell solve(TiltProblem p) { %s } %s"
            .formatted(name, body, otherMembers);
    return addClass(className, "TiltSolver", members);
  }

  /** Adds and registers a class that implements one of the plug-in interfaces. */
  @CanIgnoreReturnValue
  public PluginBuilder addClass(String className, String solverType, String members)
      throws IOException {
    Path source = classes.resolve(className + ".java");
    Files.writeString(
        source,
        "import org.tiltyard.api.*; import org.tiltyard.model.*; public class %s implements %s { %s }"
            .formatted(className, solverType, members));
    String classPath = System.getProperty("java.class.path");
    int status =
        ToolProvider.getSystemJavaCompiler()
            .run(
                null,
                null,
                null,
                "-proc:none",
                "--release",
                "17",
                "-cp",
                classPath,
                source.toString());
    checkState(status == 0, "%s does not compile", source);
    return register(className, solverType);
  }

  /** Adds a line to a services file. */
  @CanIgnoreReturnValue
  public PluginBuilder register(String className, String solverType) throws IOException {
    Path services = Files.createDirectories(classes.resolve("META-INF/services"));
    Files.writeString(
        services.resolve("org.tiltyard.api." + solverType),
        className + "\n",
        StandardOpenOption.CREATE,
        StandardOpenOption.APPEND);
    return this;
  }

  public Path classes() {
    return classes;
  }

  /** Packs the classes into a jar beside their folder, and returns it. */
  public Path jar() {
    Path jar = classes.resolveSibling(classes.getFileName() + ".jar");
    int status =
        java.util.spi.ToolProvider.findFirst("jar")
            .orElseThrow()
            .run(System.out, System.err, "cf", jar.toString(), "-C", classes.toString(), ".");
    checkState(status == 0, "cannot write %s", jar);
    return jar;
  }
}
