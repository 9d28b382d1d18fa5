package org.tiltyard.runner.internal.count;

import com.google.common.io.Resources;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.jar.Attributes;
import java.util.jar.JarEntry;
import java.util.jar.JarOutputStream;
import java.util.jar.Manifest;

/** How to start a JVM that counts. */
public final class CountingJvm {
  private static final String JAR = "counter.jar";

  private static final String DIRECTIVES = "directives.json";

  /**
   * The rewriting is over before C2's code for it could pay, and compiling it doubles the start.
   */
  private static final String NO_C2_FOR_REWRITING =
      """
      [{match: ["org/objectweb/*.*", "*/count/ClassRewriter.*", "*/count/MethodRewriter.*",
                "*/count/StartUpCode.*"],
        c2: {Exclude: true}}]
      """;

  private CountingJvm() {}

  /** Writes the agent's files into the JVM's working folder, and returns its options. */
  public static List<String> flags(Path folder) throws IOException {
    Manifest manifest = new Manifest();
    manifest.getMainAttributes().put(Attributes.Name.MANIFEST_VERSION, "1.0");
    manifest.getMainAttributes().putValue("Premain-Class", CountingAgent.class.getName());
    manifest.getMainAttributes().putValue("Can-Retransform-Classes", "true");
    try (JarOutputStream jar =
        new JarOutputStream(Files.newOutputStream(folder.resolve(JAR)), manifest)) {
      for (Class<?> type : List.of(Counter.class, Counter.Probe.class)) {
        String file = type.getName().replace('.', '/') + ".class";
        jar.putNextEntry(new JarEntry(file));
        Resources.copy(Resources.getResource(type, "/" + file), jar);
      }
    }
    Files.writeString(folder.resolve(DIRECTIVES), NO_C2_FOR_REWRITING);
    return List.of(
        "-Xbootclasspath/a:" + JAR,
        "-javaagent:" + JAR,
        // Identity hash codes count upward, where they would differ from run to run.
        "-XX:+UnlockExperimentalVMOptions",
        "-XX:hashCode=3",
        // The JIT must not drop a StringBuilder's calls, nor give up on a method that the counting
        // made long.
        "-XX:-OptimizeStringConcat",
        "-XX:-DontCompileHugeMethods",
        // Every object that the code makes must be allocated, and a full collection must free every
        // dead one.
        "-XX:-DoEscapeAnalysis",
        "-XX:-EliminateAutoBox",
        "-XX:MarkSweepDeadRatio=0",
        // HotSpot names each method that has lost its @IntrinsicCandidate.
        "-XX:+UnlockDiagnosticVMOptions",
        "-XX:-DisplayVMOutput",
        "-XX:CompilerDirectivesFile=" + DIRECTIVES,
        // Method handles otherwise rebuild themselves after some calls, in the middle of a count.
        "-Djava.lang.invoke.MethodHandle.COMPILE_THRESHOLD=0",
        "-Djava.lang.invoke.MethodHandle.CUSTOMIZE_THRESHOLD=-1");
  }
}
