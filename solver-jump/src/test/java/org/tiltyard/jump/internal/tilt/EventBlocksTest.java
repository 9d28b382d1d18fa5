package org.tiltyard.jump.internal.tilt;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.tiltyard.model.Direction;
import org.tiltyard.model.Timeline;
import org.tiltyard.model.random.Timelines;

class EventBlocksTest {
  @Test
  void masksMatchTheirDefinition() {
    Timeline timeline = Timelines.bursts(2000, 1, 7);
    for (int first = 0; first + EventBlocks.SIZE <= timeline.size(); first++) {
      long tilted = 0;
      long lastOnAxis = 0;
      Boolean nextIsVertical = null;
      for (int offset = EventBlocks.SIZE - 1; offset >= 0; offset--) {
        Optional<Direction> direction = timeline.tilt(first + offset).direction();
        if (direction.isPresent()) {
          boolean vertical = direction.get().colStep() == 0;
          tilted |= 1L << offset;
          lastOnAxis |= nextIsVertical == null || nextIsVertical != vertical ? 1L << offset : 0;
          nextIsVertical = vertical;
        }
      }
      assertThat(EventBlocks.tilted(timeline, first)).isEqualTo(tilted);
      assertThat(EventBlocks.lastOnAxis(timeline, first)).isEqualTo(lastOnAxis);
    }
  }
}
