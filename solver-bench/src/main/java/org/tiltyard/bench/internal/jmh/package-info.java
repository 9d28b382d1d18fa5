/**
 * The JMH benchmarks. Begin with {@link org.tiltyard.bench.internal.jmh.TiltBenchmark}. Their names
 * and parameters stay compatible, but the classes are no API.
 */
@NullMarked
package org.tiltyard.bench.internal.jmh;

import org.jspecify.annotations.NullMarked;
