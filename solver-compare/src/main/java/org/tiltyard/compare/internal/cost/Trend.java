package org.tiltyard.compare.internal.cost;

import com.google.common.primitives.Doubles;
import java.util.Optional;

/**
 * How one figure grows over four sizes of one sweep. The figure is divided by each power of the
 * size in turn. If the quotient levels off, that power is its order. If the quotient climbs in
 * equal steps, the order has a logarithm too.
 *
 * @param order the least order that the figure does not outgrow
 * @param isReached whether the figure keeps up with that order, and does not merely stay under it
 */
record Trend(Order order, boolean isReached) {
  private static final int MAX_POWER = 8;
  private static final Trend LEVEL = new Trend(Order.CONSTANT, true);
  private static final Trend UNBOUNDED = new Trend(new Order(Double.POSITIVE_INFINITY, 0), false);

  /** A lower power's share halves with each doubling, so a quotient's steps shrink as fast. */
  private static final double SHRINKING = 0.62;

  /** A higher power's share doubles, so a quotient's steps grow faster than this. */
  private static final double GROWING = 1.6;

  /** Steps within this factor are equal. Those of n^1.2 grow by 15%. */
  private static final double EQUAL = 1.125;

  private static final double EXACT = Precision.OPERATIONS.spread();

  /** Chance makes a figure stray by up to this factor from its order on random problems. */
  private static final double CHANCE = 1.3;

  /** Judges a figure of problems that differ in nothing but their sizes. */
  static Trend ofRegular(Series series, Precision precision) {
    double[] values = series.ratiosTo(Order.CONSTANT);
    double[] perDoubling = series.risesTo(new Order(0, 1));
    boolean isSteady =
        perDoubling[0] > 0 && spreadOf(perDoubling) > 0 && spreadOf(perDoubling) < 1.01;
    if (!isSteady && values[3] <= precision.noise() + Math.max(values[0], values[1])) {
      return LEVEL;
    }
    if (Doubles.min(perDoubling) <= 0) {
      return ofRandom(series, precision);
    }
    // A slight rise is growth only if it is exact, as that of T + E is when E alone grows.
    if (values[3] <= precision.spread() * values[0]
        && spreadOf(series.risesTo(new Order(1, 0))) > 1.01) {
      return LEVEL;
    }
    double pace = Math.sqrt(perDoubling[2] / perDoubling[0]);
    if (pace < SHRINKING) {
      return perDoubling[1] < perDoubling[0] ? LEVEL : ofRandom(series, precision);
    }
    if (pace < GROWING) {
      // A balanced tree deepens by one level in one doubling, and by two in another.
      Order root = new Order(0.5, 0);
      return spreadOf(series.risesTo(root)) <= EXACT
          ? new Trend(root, true)
          : new Trend(new Order(0, 1), spreadOf(perDoubling) < 2.5 && precision.isExact());
    }
    for (int power = 1; power <= MAX_POWER; power++) {
      Optional<Trend> trend = withPower(series, power, precision);
      if (trend.isPresent()) {
        return trend.get();
      }
    }
    return UNBOUNDED;
  }

  /**
   * Judges a figure of regular problems on a diagonal, which is asked only for its power. A
   * balanced tree's uneven logarithm gets the same allowance there as where it stands alone.
   */
  static Trend ofDiagonal(Series series, Precision precision) {
    Trend trend = ofRegular(series, precision);
    if (trend.isReached
        || !precision.isExact()
        || trend.order.logs() > 0
        || trend.order.power() < 2
        || trend.equals(UNBOUNDED)) {
      return trend;
    }
    Order lower = new Order(trend.order.power() - 1, 0);
    double[] quotients = series.ratiosTo(lower);
    double firstStep = quotients[1] - quotients[0];
    return firstStep > 0 && quotients[3] - quotients[2] < GROWING * GROWING * firstStep
        ? new Trend(new Order(lower.power(), 1), false)
        : trend;
  }

  /** Returns nothing if the figure outgrows that power and its logarithm. */
  private static Optional<Trend> withPower(Series series, int power, Precision precision) {
    Order whole = new Order(power, 0);
    double[] rises = series.risesTo(whole);
    double lastStep = rises[2] - rises[1];
    double pace = lastStep / (rises[1] - rises[0]);
    boolean climbs = rises[2] > EXACT * rises[0] && pace >= SHRINKING;
    boolean settles = pace > 0 && pace < SHRINKING;
    // A quotient that falls and then turns clearly upwards shows a higher power coming through.
    boolean turnsUp = precision.isExact() && rises[2] > EQUAL * rises[1];
    if (settles
        || (!climbs && !turnsUp && rises[2] <= precision.spread() * Math.max(rises[0], rises[1]))) {
      Order half = new Order(power - 0.5, 0);
      // The quotient of a lower order settles too, but towards zero. Steps that halve exactly are
      // those of the next lower power, and all that are still to come add up to the last one.
      boolean halves = precision.isExact() && Math.abs(pace - 0.5) < 0.025;
      boolean staysUp = settles && -lastStep < rises[2] * (halves ? 2 : 1) / 3;
      // Small numbers are shared and larger ones are not, so linear memory can pass for a rough
      // square.
      double spread = power == 1 ? precision.spread() : Math.min(EQUAL, precision.spread());
      boolean keepsUp = spreadOf(rises) <= spread || staysUp;
      return Optional.of(
          !keepsUp && power > 1 && spreadOf(series.risesTo(half)) <= EXACT
              ? new Trend(half, true)
              : new Trend(whole, keepsUp));
    }
    Order logged = new Order(power, 1);
    double[] loggedRises = series.risesTo(logged);
    boolean hasEqualSteps = climbs && pace < EQUAL;
    boolean isSlow = loggedRises[2] <= EXACT * EXACT * loggedRises[0] && pace < GROWING;
    if (hasEqualSteps || isSlow) {
      // A slight climb in unequal steps may be no more than lower powers dying away.
      boolean mayBeSettling =
          (pace < 1 / EQUAL || pace > EQUAL) && EQUAL * loggedRises[2] < loggedRises[0];
      // A climb in slightly growing steps may be that of a second logarithm.
      boolean mayBeSquared = pace > EXACT && loggedRises[2] > EQUAL * loggedRises[0];
      boolean keepsUp =
          !mayBeSettling
              && !mayBeSquared
              && (hasEqualSteps || (climbs && loggedRises[2] <= EXACT * loggedRises[0]));
      return Optional.of(new Trend(logged, keepsUp && precision.isExact()));
    }
    return rises[2] <= Math.max(EQUAL, precision.spread()) * rises[0]
        ? Optional.of(new Trend(logged, false))
        : Optional.empty();
  }

  /** Judges a figure that chance moves. It may show a logarithm, but is too rough to prove one. */
  static Trend ofRandom(Series series, Precision precision) {
    double spread = Math.max(CHANCE, precision.spread());
    for (int power = 0; power <= MAX_POWER; power++) {
      Order whole = new Order(power, 0);
      double[] ratios = series.ratiosTo(whole);
      if (!outgrows(series, whole, spread, precision.noise())) {
        return new Trend(whole, power == 0 || spreadOf(ratios) <= CHANCE);
      }
      if (!outgrows(series, new Order(power, 1), spread, precision.noise())) {
        return new Trend(new Order(power, 1), false);
      }
    }
    return UNBOUNDED;
  }

  /** Returns whether the last value is over that factor above what the first two predict. */
  static boolean outgrows(Series series, Order order, double factor, double noise) {
    double[] ratios = series.ratiosTo(order);
    return series.last() > noise
        && ratios[3] * (1 - noise / series.last()) > factor * Math.max(ratios[0], ratios[1]);
  }

  private static double spreadOf(double[] values) {
    return Doubles.max(values) / Doubles.min(values);
  }
}
