package org.tiltyard.judge.internal;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.List;
import java.util.stream.Stream;
import javax.crypto.Mac;
import javax.crypto.spec.SecretKeySpec;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.tiltyard.api.ProblemKind;
import org.tiltyard.model.SeededRandom;

class GroupSeedsTest {
  @Test
  void drawnSeedsAreLargeAndDiffer() {
    assertThat(Stream.generate(GroupSeeds::draw).limit(100))
        .doesNotHaveDuplicates()
        .allMatch(seed -> seed >= 1L << 62);
  }

  /** The seed of a group is the first eight bytes of the JDK's own HMAC, the lowest first. */
  @ParameterizedTest
  @ValueSource(longs = {1L << 40, Long.MAX_VALUE, Long.MIN_VALUE})
  void aGroupsCasesComeFromAKeyedHash(long seed) throws Exception {
    Mac mac = Mac.getInstance("HmacSHA256");
    mac.init(new SecretKeySpec(ByteBuffer.allocate(8).putLong(seed).array(), "HmacSHA256"));
    for (String group : List.of("examples", "scale")) {
      long own =
          ByteBuffer.wrap(mac.doFinal(("route/" + group).getBytes(UTF_8)))
              .order(ByteOrder.LITTLE_ENDIAN)
              .getLong();

      assertThat(GroupSeeds.randomFor(ProblemKind.ROUTE, group, seed).nextLong())
          .isEqualTo(new SeededRandom(own).nextLong());
    }
  }
}
