package org.tiltyard.compare.internal.results;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** The orders of growth that a report can name, each n to a power, perhaps times log n. */
public enum GrowthClass {
  CONSTANT("1", 0, false),
  LOGARITHMIC("log n", 0, true),
  SQUARE_ROOT("n^0.5", 0.5, false),
  LINEAR("n", 1, false),
  LINEARITHMIC("n log n", 1, true),
  QUADRATIC("n^2", 2, false),
  QUADRATIC_LOG("n^2 log n", 2, true),
  CUBIC("n^3", 3, false),
  QUARTIC("n^4", 4, false);

  private final String formula;
  private final double power;
  private final boolean hasLog;

  GrowthClass(String formula, double power, boolean hasLog) {
    this.formula = formula;
    this.power = power;
    this.hasLog = hasLog;
  }

  static List<GrowthClass> growing() {
    return List.of(values()).subList(1, values().length);
  }

  double at(double size) {
    return Math.pow(size, power) * (hasLog ? Math.log(size + 1) : 1);
  }

  /** Returns the lower-order term that most often comes with this class, such as n for n^2. */
  Optional<GrowthClass> lowerTerm() {
    double lower = hasLog ? power : power - 1;
    return Stream.of(values())
        .filter(other -> lower >= 1 && !other.hasLog && other.power == lower)
        .findAny();
  }

  @Override
  public String toString() {
    return "O(" + formula + ")";
  }
}
