package org.tiltyard.compare.internal.profile;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.tiltyard.runner.internal.sandbox.Runtimes;

class PythonStockIT {
  /** The time inside a built-in may be unsure on a busy machine, but the lines never are. */
  @Test
  void noneGetsAFalseFormula(@TempDir Path scratch) throws Exception {
    assumeTrue(!Runtimes.onPath("python3").isEmpty());

    assertThat(Stock.undecided(".py", scratch, "roll_events", "sorted_set"))
        .allMatch(doubt -> doubt.contains("the lines executed are"));
  }
}
