/**
 * A run of {@code tiltyard bench}: it judges the solvers, has JMH time them under a watchdog, and
 * collects the results. Begin with {@link org.tiltyard.compare.internal.run.BenchRun}. These
 * classes are no API.
 */
@NullMarked
package org.tiltyard.compare.internal.run;

import org.jspecify.annotations.NullMarked;
