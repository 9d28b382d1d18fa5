package org.tiltyard.compare.internal.cost;

/**
 * How closely a kind of figure can be expected to follow a formula.
 *
 * @param spread the factor by which it may stray from one
 * @param noise a difference that is too small to mean anything
 */
record Precision(double spread, double noise) {
  static final Precision OPERATIONS = new Precision(1.04, 30);
  static final Precision CALLS = new Precision(1.04, 1);

  /** A list or a table grows in steps, and the peak is sampled. */
  static final Precision BYTES = new Precision(1.5, 1024);

  boolean isExact() {
    return spread <= OPERATIONS.spread;
  }
}
