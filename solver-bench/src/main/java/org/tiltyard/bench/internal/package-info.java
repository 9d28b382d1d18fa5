/**
 * Times whatever solvers were discovered, with JMH. Use it through {@code tiltyard bench}: these
 * classes are public for JMH and the command line, and are no API.
 */
@NullMarked
package org.tiltyard.bench.internal;

import org.jspecify.annotations.NullMarked;
