/**
 * A run of {@code tiltyard bench}: it judges the solvers, has them counted and timed, and collects
 * the results. Begin with {@link org.tiltyard.compare.internal.run.BenchRun}. These classes are no
 * API.
 */
@NullMarked
package org.tiltyard.compare.internal.run;

import org.jspecify.annotations.NullMarked;
