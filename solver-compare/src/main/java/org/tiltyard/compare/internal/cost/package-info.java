/**
 * Finds a formula for a solver's cost from its counts. Each part of each line is fitted apart, and
 * a formula is stated only if it predicts larger sizes than it was fitted to. The method follows
 * Goldsmith, Aiken and Wilkerson, "Measuring Empirical Computational Complexity" (FSE 2007).
 */
@NullMarked
package org.tiltyard.compare.internal.cost;

import org.jspecify.annotations.NullMarked;
