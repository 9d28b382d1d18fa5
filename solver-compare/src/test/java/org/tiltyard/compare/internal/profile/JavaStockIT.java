package org.tiltyard.compare.internal.profile;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class JavaStockIT {
  @Test
  void nearlyAllGetTheirTrueFormulaAndNoneAFalseOne(@TempDir Path scratch) throws Exception {
    assertThat(
            Stock.undecided(
                ".java", scratch, "CachedTable", "LinkedGet", "TickByTick", "TreeMapEvents"))
        .hasSizeLessThanOrEqualTo(2);
  }
}
