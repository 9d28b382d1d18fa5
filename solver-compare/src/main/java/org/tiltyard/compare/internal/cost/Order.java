package org.tiltyard.compare.internal.cost;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.List;

/** An order of growth in one size: the size to a power, times a power of its logarithm. */
record Order(double power, int logs) implements Comparable<Order> {
  static final Order CONSTANT = new Order(0, 0);

  double at(double size) {
    return Math.pow(size, power) * Math.pow(Math.log(Math.max(2, size)) / Math.log(2), logs);
  }

  /** Returns the factors, such as {@code E^2} and {@code log(E)}. */
  List<String> factors(String size, String logarithm) {
    List<String> factors = new ArrayList<>();
    if (power > 0) {
      factors.add(size + exponent(power));
    }
    if (logs > 0) {
      factors.add(logarithm.replace("^", exponent(logs)));
    }
    return factors;
  }

  private static String exponent(double value) {
    return value == 1
        ? ""
        : "^"
            + BigDecimal.valueOf(value)
                .setScale(2, RoundingMode.HALF_UP)
                .stripTrailingZeros()
                .toPlainString();
  }

  @Override
  public int compareTo(Order other) {
    return power != other.power
        ? Double.compare(power, other.power)
        : Integer.compare(logs, other.logs);
  }
}
