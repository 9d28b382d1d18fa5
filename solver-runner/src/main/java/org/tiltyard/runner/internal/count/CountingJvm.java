package org.tiltyard.runner.internal.count;

import com.google.common.io.Resources;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Supplier;
import java.util.jar.Attributes;
import java.util.jar.JarEntry;
import java.util.jar.JarOutputStream;
import java.util.jar.Manifest;
import org.jspecify.annotations.Nullable;
import org.tiltyard.io.internal.print.Figures;
import org.tiltyard.runner.internal.Counted;
import org.tiltyard.runner.internal.Fault;

/** How to start a JVM that counts, and how to count a call in it. */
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

  /** Each call's identity hash codes begin at a multiple of this. */
  private static final int HASH_BLOCK = 1 << 16;

  private CountingJvm() {}

  /** Writes the agent's files into the JVM's working folder, and returns its options. */
  public static List<String> flags(Path folder) throws IOException {
    Manifest manifest = new Manifest();
    manifest.getMainAttributes().put(Attributes.Name.MANIFEST_VERSION, "1.0");
    manifest.getMainAttributes().putValue("Premain-Class", CountingAgent.class.getName());
    manifest.getMainAttributes().putValue("Can-Retransform-Classes", "true");
    try (JarOutputStream jar =
        new JarOutputStream(Files.newOutputStream(folder.resolve(JAR)), manifest)) {
      jar.putNextEntry(new JarEntry(Counter.class.getName().replace('.', '/') + ".class"));
      Resources.copy(Resources.getResource(CountingJvm.class, "Counter.class"), jar);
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
        // HotSpot names each method that has lost its @IntrinsicCandidate.
        "-XX:+UnlockDiagnosticVMOptions",
        "-XX:-DisplayVMOutput",
        "-XX:CompilerDirectivesFile=" + DIRECTIVES,
        // Method handles otherwise rebuild themselves after some calls, in the middle of a count.
        "-Djava.lang.invoke.MethodHandle.COMPILE_THRESHOLD=0",
        "-Djava.lang.invoke.MethodHandle.CUSTOMIZE_THRESHOLD=-1");
  }

  /** Counts a call on this thread. Its answer becomes text only afterwards. */
  public static Counted count(Supplier<@Nullable Object> call, long limit) throws Fault {
    // Far more steps would mean that this JVM does not count its hash codes upward.
    for (int step = 0; step < HASH_BLOCK && new Object().hashCode() % HASH_BLOCK != 0; step++) {}
    Object answer = null;
    long operations;
    Counter.begin(limit);
    try {
      answer = call.get();
    } catch (RuntimeException | Error thrown) {
      if (Counter.end() <= limit) {
        throw thrown;
      }
    } finally {
      operations = Counter.end();
    }
    if (operations > limit) {
      throw new Fault(Fault.Kind.COUNT_LIMIT, Figures.exact(limit));
    }
    Counted.Doubt doubt =
        Counter.isIncomplete()
            ? Counted.Doubt.INCOMPLETE
            : Counter.usesThreads()
                ? Counted.Doubt.THREADS
                : Counter.isRandom() ? Counted.Doubt.RANDOM : Counted.Doubt.NONE;
    return new Counted(String.valueOf(answer), operations, doubt);
  }
}
