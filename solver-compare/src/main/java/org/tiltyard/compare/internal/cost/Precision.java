package org.tiltyard.compare.internal.cost;

/**
 * How closely a kind of figure can be expected to follow a formula.
 *
 * <p>A prediction of operations may miss by 10%, or by 3% for a logarithm or a half power. One of
 * memory may miss by 35%, and differences under 1 KB are ignored. One of the time inside Python's
 * built-ins may miss by 45%.
 *
 * @param error the largest share by which a prediction may miss
 * @param shortfall the largest share by which it may fall short, which is what a higher order would
 *     cause
 * @param strictError the error that a logarithm or a half power may have, since either can imitate
 *     much
 * @param leadingShare the least share of the largest figure that the leading term must explain
 * @param noise a difference that is too small to mean anything
 */
record Precision(
    double error, double shortfall, double strictError, double leadingShare, double noise) {
  static final Precision OPERATIONS = new Precision(0.10, 0.04, 0.03, 0.1, 30);
  static final Precision CALLS = new Precision(0.10, 0.04, 0.03, 0.1, 1);

  /** A list or a table grows in steps, and the peak is sampled. */
  static final Precision BYTES = new Precision(0.35, 0.35, 0.005, 0.3, 1024);

  /** Caches bend the nanoseconds that one execution of a line takes. */
  static final Precision NANOS = new Precision(0.45, 0.25, 0, 0.4, 100);
}
