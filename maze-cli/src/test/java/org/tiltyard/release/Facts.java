package org.tiltyard.release;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.collect.Sets;
import java.util.Collection;
import java.util.TreeSet;

/**
 * Compares what a stored file says with what is read from it. Facts may be added, but none lost.
 */
final class Facts {
  private Facts() {}

  /** Fails with the lost facts alone, since the whole lists are too long to read. */
  static void assertKept(String subject, Collection<String> released, Collection<String> now) {
    assertThat(released).as("the stored facts of %s", subject).isNotEmpty();
    assertThat(Sets.difference(new TreeSet<>(released), new TreeSet<>(now)))
        .as("what is gone from %s", subject)
        .isEmpty();
  }
}
