package org.tiltyard.judge.internal;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.hash.Hashing;
import com.google.common.primitives.Longs;
import java.security.SecureRandom;
import org.tiltyard.api.ProblemKind;
import org.tiltyard.model.SeededRandom;

/**
 * Derives each group's seed from the assignment's by a one-way function. A submission that works
 * out the seed of a public group thus learns nothing of a private group's cases.
 */
public final class GroupSeeds {
  /** A computer can try all smaller seeds against a public case within hours. */
  private static final long SMALLEST_SECRET = 1L << 40;

  private GroupSeeds() {}

  /** Returns one of 2^62 seeds, which are too many to try. */
  public static long draw() {
    return new SecureRandom().nextLong(1L << 62, Long.MAX_VALUE);
  }

  public static boolean canBeFound(long seed) {
    return seed > -SMALLEST_SECRET && seed < SMALLEST_SECRET;
  }

  /** Returns the source of one group's cases, which does not depend on which other groups run. */
  public static SeededRandom randomFor(ProblemKind<?> problem, String group, long seed) {
    String name = problem + "/" + group;
    if (!canBeFound(seed)) {
      return new SeededRandom(
          Hashing.hmacSha256(Longs.toByteArray(seed)).hashString(name, UTF_8).asLong());
    }
    // No function could hide a small seed. Stored grades and assignments hold such seeds, so those
    // keep the cases that they stand for.
    long base = new SeededRandom(seed).nextLong();
    return new SeededRandom(
        switch (name) {
          case "chase/legal" -> seed;
          case "route/scale" -> base;
          case "route/informed" -> ~base;
          default -> base + group.hashCode();
        });
  }
}
