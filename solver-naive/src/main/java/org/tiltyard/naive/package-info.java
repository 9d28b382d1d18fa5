/**
 * The textbook baselines. They are written to be read, and to be as fast as their idea allows.
 * Begin with {@link org.tiltyard.naive.NaiveSolver}, after {@link org.tiltyard.model.Maze}, which
 * shows how a ball steps from one cell index to the next.
 */
@NullMarked
package org.tiltyard.naive;

import org.jspecify.annotations.NullMarked;
