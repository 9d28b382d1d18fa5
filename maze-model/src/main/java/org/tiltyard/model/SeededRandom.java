package org.tiltyard.model;

import static com.google.common.base.Preconditions.checkArgument;

import java.util.List;

/**
 * Random numbers by the SplitMix64 algorithm. The JDK's fast generators do not promise the same
 * bounded numbers from one release to the next, and a saved seed must always give the same maze or
 * game. Not thread-safe.
 */
public final class SeededRandom {
  private long state;

  public SeededRandom(long seed) {
    state = seed;
  }

  public long nextLong() {
    state += 0x9E3779B97F4A7C15L;
    long mixed = (state ^ (state >>> 30)) * 0xBF58476D1CE4E5B9L;
    mixed = (mixed ^ (mixed >>> 27)) * 0x94D049BB133111EBL;
    return mixed ^ (mixed >>> 31);
  }

  /** Returns a number from 0 to {@code bound - 1}, each equally likely. */
  public long nextLong(long bound) {
    checkArgument(bound > 0, "the bound is %s; it must be positive", bound);
    while (true) {
      long bits = nextLong() >>> 1;
      long value = bits % bound;
      // A draw in the last, incomplete run of `bound` numbers would favour small values, so it is
      // drawn again.
      if (bits - value <= Long.MAX_VALUE - (bound - 1)) {
        return value;
      }
    }
  }

  /** Returns a number from 0 to {@code bound - 1}, each equally likely. */
  public int nextInt(int bound) {
    return (int) nextLong(bound);
  }

  /** Returns true with that probability. */
  public boolean chance(double probability) {
    return (nextLong() >>> 11) * 0x1.0p-53 < probability;
  }

  /** Returns one of the choices, each equally likely. */
  public <T> T pick(List<T> choices) {
    return choices.get(nextInt(choices.size()));
  }
}
