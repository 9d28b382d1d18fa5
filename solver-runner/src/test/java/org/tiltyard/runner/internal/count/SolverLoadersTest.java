package org.tiltyard.runner.internal.count;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.lang.ref.Reference;
import java.lang.ref.WeakReference;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SolverLoadersTest {
  @TempDir Path plugin;

  @Test
  void anUnusedLoaderIsGoneAfterwardsAndOneInUseDoesNotBlock() throws IOException {
    WeakReference<ClassLoader> unused = new WeakReference<>(SolverLoaders.open(plugin));
    ClassLoader inUse = SolverLoaders.open(plugin);

    try {
      SolverLoaders.awaitUnloading();
    } finally {
      Reference.reachabilityFence(inUse);
    }

    assertThat(unused.get()).isNull();
  }
}
