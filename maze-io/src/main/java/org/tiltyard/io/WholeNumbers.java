package org.tiltyard.io;

import org.tiltyard.io.internal.text.Numbers;
import org.tiltyard.model.InvalidProblemException;

/** Reads whole numbers as people write them, exactly or not at all. */
public final class WholeNumbers {
  private WholeNumbers() {}

  /**
   * Reads {@code 1000}, {@code 1e3}, {@code 10^3}, {@code 10**3}, {@code 2*10^3}, {@code 1_000},
   * {@code 1000.0} or {@code 1,000,000}.
   *
   * @throws InvalidProblemException if it is no whole number, does not fit in a {@code long}, or is
   *     like {@code 1.000}, which is one in some countries and a thousand in others
   */
  public static long parse(String text) {
    return Numbers.parse(text);
  }
}
