package org.tiltyard.runner.internal.count;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.lang.instrument.ClassFileTransformer;
import java.lang.instrument.Instrumentation;
import java.lang.instrument.UnmodifiableClassException;
import java.security.ProtectionDomain;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Rewrites each class as it is loaded, and those that were loaded before. It runs inside class
 * loading, where a lambda or a stream could need the very class that is being loaded, so it uses
 * none.
 */
public final class CountingAgent implements ClassFileTransformer {
  /** What is done to a class. */
  enum Treatment {
    /** The solver's own code. */
    OWN,
    /** Code that it calls, whose work is its work. */
    LIBRARY,
    /** The rest of the JDK, in which only start-up work must be kept out of the count. */
    UNCOUNTED,
    UNTOUCHED
  }

  private static final String[] HOST = {
    "org/tiltyard/runner/",
    "org/tiltyard/io/",
    "org/tiltyard/api/internal/",
    "org/objectweb/",
    "com/fasterxml/",
    "org/mozilla/",
    "org/slf4j/",
    "ch/qos/"
  };
  private static final String[] LIBRARIES = {
    "org/tiltyard/model/", "org/tiltyard/api/", "com/google/common/"
  };
  private static final String[] JDK_COUNTED = {
    "java/util/stream/",
    "java/util/function/",
    "java/util/regex/",
    "java/util/concurrent/Concurrent",
    "java/util/concurrent/CopyOnWrite",
    "java/util/concurrent/Linked",
    "java/util/concurrent/ArrayBlocking",
    "java/util/concurrent/PriorityBlocking",
    "java/lang/String",
    "java/lang/AbstractStringBuilder",
    "java/lang/Iterable",
    "java/math/",
    "jdk/internal/util/ArraysSupport"
  };

  /**
   * Of the classes directly in java.util, these are no collections, and keep caches that the
   * collector may empty.
   */
  private static final String[] JDK_UNCOUNTED = {
    "java/util/ServiceLoader",
    "java/util/ResourceBundle",
    "java/util/Locale",
    "java/util/Properties"
  };

  /**
   * Each of the solver's classes as it came and as it was rewritten. The classes are loaded anew
   * for each call, and must keep the numbers of their blocks.
   */
  private final Map<String, byte[][]> ownClasses = new HashMap<>();

  private CountingAgent() {}

  public static void premain(@Nullable String arguments, Instrumentation jvm)
      throws IOException, UnmodifiableClassException {
    // The JVM does not hand over a class that is loaded during a rewrite, so a first one loads all
    // that they need.
    Counter.end();
    try (InputStream sample = Object.class.getResourceAsStream("/java/util/Arrays.class")) {
      ClassRewriter.rewrite(requireNonNull(sample).readAllBytes(), Treatment.LIBRARY);
    }
    jvm.addTransformer(new CountingAgent(), true);
    Set<Class<?>> done = new HashSet<>();
    List<Class<?>> more = new ArrayList<>();
    do {
      more.clear();
      for (Class<?> type : jvm.getAllLoadedClasses()) {
        String name = type.getName().replace('.', '/');
        Treatment treatment = treatmentOf(type.getClassLoader(), name);
        boolean isChanged =
            treatment == Treatment.LIBRARY
                || (treatment == Treatment.UNCOUNTED && ClassRewriter.changesUncounted(name));
        if (isChanged && jvm.isModifiableClass(type) && done.add(type)) {
          more.add(type);
        }
      }
      jvm.retransformClasses(more.toArray(new Class<?>[0]));
    } while (!more.isEmpty());
  }

  @Override
  public byte @Nullable [] transform(
      @Nullable ClassLoader loader,
      @Nullable String name,
      @Nullable Class<?> redefined,
      ProtectionDomain domain,
      byte[] bytes) {
    Counter.pause();
    try {
      Treatment treatment = name == null ? Treatment.UNTOUCHED : treatmentOf(loader, name);
      if (name != null && treatment == Treatment.OWN) {
        return rewriteOwn(name, bytes);
      }
      return treatment == Treatment.UNTOUCHED ? null : ClassRewriter.rewrite(bytes, treatment);
    } catch (RuntimeException e) {
      // The JVM would drop the exception, and load the class uncounted.
      Counter.markUncountedClass();
      return null;
    } finally {
      Counter.resume();
    }
  }

  private synchronized byte[] rewriteOwn(String name, byte[] bytes) {
    byte[][] known = ownClasses.get(name);
    if (known == null || !Arrays.equals(known[0], bytes)) {
      known = new byte[][] {bytes, ClassRewriter.rewrite(bytes, Treatment.OWN)};
      ownClasses.put(name, known);
    }
    return known[1];
  }

  private static Treatment treatmentOf(@Nullable ClassLoader loader, String name) {
    boolean isJdk = loader == null || loader == ClassLoader.getPlatformClassLoader();
    if ((isJdk || loader == ClassLoader.getSystemClassLoader()) && beginsWithAny(name, HOST)) {
      return Treatment.UNTOUCHED;
    }
    if (!isJdk) {
      return beginsWithAny(name, LIBRARIES) ? Treatment.LIBRARY : Treatment.OWN;
    }
    boolean isCollection =
        name.startsWith("java/util/")
            && name.lastIndexOf('/') == "java/util".length()
            && !beginsWithAny(name, JDK_UNCOUNTED);
    return isCollection || beginsWithAny(name, JDK_COUNTED)
        ? Treatment.LIBRARY
        : Treatment.UNCOUNTED;
  }

  private static boolean beginsWithAny(String name, String[] prefixes) {
    for (String prefix : prefixes) {
      if (name.startsWith(prefix)) {
        return true;
      }
    }
    return false;
  }
}
