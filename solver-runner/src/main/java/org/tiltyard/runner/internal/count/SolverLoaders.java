package org.tiltyard.runner.internal.count;

import com.google.common.util.concurrent.Uninterruptibles;
import java.io.IOException;
import java.lang.ref.WeakReference;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import org.tiltyard.api.internal.PluginLoader;

/**
 * The class loaders of counted calls. The JIT compiler keeps a loader alive while it compiles one
 * of its methods, and a loader that died during a later call would lower that call's peak.
 */
public final class SolverLoaders {
  /** A solver may have tied its classes to the JDK's for good. */
  private static final int MAX_COLLECTIONS = 6;

  private static final Duration PAUSE = Duration.ofMillis(10);
  private static final List<WeakReference<ClassLoader>> EARLIER = new ArrayList<>();

  private SolverLoaders() {}

  public static ClassLoader open(Path plugin) throws IOException {
    ClassLoader loader = new PluginLoader(plugin);
    EARLIER.removeIf(earlier -> earlier.refersTo(null));
    EARLIER.add(new WeakReference<>(loader));
    return loader;
  }

  /** Collects the garbage until the loaders that were opened so far are gone. */
  static void awaitUnloading() {
    for (int round = 0; round < MAX_COLLECTIONS && !EARLIER.isEmpty(); round++) {
      Uninterruptibles.sleepUninterruptibly(round == 0 ? Duration.ZERO : PAUSE);
      System.gc();
      EARLIER.removeIf(earlier -> earlier.refersTo(null));
    }
    EARLIER.clear();
  }
}
