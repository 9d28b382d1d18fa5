/**
 * Finds a formula for a solver's cost from its counts, and tries to refute it. A {@code Trend} is
 * the growth of one figure along one sweep, a {@code Bound} is the least formula that no sweep
 * outgrows, and {@code Costs} adds up the lines' bounds. Fitting each line apart follows Goldsmith,
 * Aiken and Wilkerson, "Measuring Empirical Computational Complexity" (FSE 2007).
 */
@NullMarked
package org.tiltyard.compare.internal.cost;

import org.jspecify.annotations.NullMarked;
