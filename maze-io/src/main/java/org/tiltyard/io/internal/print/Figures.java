package org.tiltyard.io.internal.print;

import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.List;
import java.util.Locale;

/**
 * Writes measurements the same way in every locale, without digits that would claim a false
 * precision.
 */
public final class Figures {
  private static final List<String> TIME_UNITS = List.of("s", "ms", "us", "ns");
  private static final List<String> BYTE_UNITS = List.of("KB", "MB", "GB");

  private Figures() {}

  /** Returns text such as {@code 31.4 us}. */
  public static String duration(double seconds) {
    int unit = 0;
    double value = seconds;
    for (; value < 0.9995 && unit < TIME_UNITS.size() - 1; unit++) {
      value *= 1000;
    }
    return threeDigits(value) + " " + TIME_UNITS.get(unit);
  }

  /** Returns text such as {@code 12.3 KB}. Memory is not measured more finely than a kilobyte. */
  public static String bytes(long bytes) {
    int unit = 0;
    double value = bytes / 1000.0;
    for (; value >= 999.5 && unit < BYTE_UNITS.size() - 1; unit++) {
      value /= 1000;
    }
    return bytes < 1000 ? "under 1 KB" : threeDigits(value) + " " + BYTE_UNITS.get(unit);
  }

  /** Returns text such as {@code 1.20} or {@code 12,300}. */
  public static String threeDigits(double value) {
    if (!Double.isFinite(value)) {
      return "?";
    }
    BigDecimal rounded = BigDecimal.valueOf(value).round(new MathContext(3));
    int decimals = Math.max(0, 3 - (rounded.precision() - rounded.scale()));
    return String.format(Locale.ROOT, "%,." + decimals + "f", rounded);
  }

  /** Rounds a chance to six places, but shows 0 or 1 only if the outcome is certain. */
  public static BigDecimal chance(double chance) {
    double shown = chance == 0 || chance == 1 ? chance : Math.max(1e-6, Math.min(chance, 1 - 1e-6));
    return BigDecimal.valueOf(shown).setScale(6, RoundingMode.HALF_EVEN);
  }

  /** Returns the nearest whole number, such as {@code 51,344}. */
  public static String count(double value) {
    return Double.isFinite(value) ? String.format(Locale.ROOT, "%,.0f", value) : "?";
  }

  /** Returns every digit, such as {@code 9,007,199,254,740,993}. */
  public static String exact(long value) {
    return String.format(Locale.ROOT, "%,d", value);
  }

  /** Returns text such as {@code 1 cell} or {@code 12 cells}. */
  public static String counted(long count, String noun) {
    return count + " " + noun + (count == 1 ? "" : "s");
  }
}
