package org.tiltyard.release;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.collect.Sets;
import java.util.Collection;
import java.util.TreeSet;

/** A pin is a list of facts, one on each line. A later version may add facts, but lose none. */
final class Facts {
  private Facts() {}

  /** Fails with the lost facts alone, since the whole lists are too long to read. */
  static void assertKept(String subject, Collection<String> released, Collection<String> now) {
    assertThat(released).as("the pin of %s", subject).isNotEmpty();
    assertThat(Sets.difference(new TreeSet<>(released), new TreeSet<>(now)))
        .as("what is gone from %s", subject)
        .isEmpty();
  }
}
