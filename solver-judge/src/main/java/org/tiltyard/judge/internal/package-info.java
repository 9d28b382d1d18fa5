/**
 * Judges one solver: the suites, the referees, and the shrinking of a wrong answer. Use it through
 * {@code tiltyard check}: these classes are no API.
 */
@NullMarked
package org.tiltyard.judge.internal;

import org.jspecify.annotations.NullMarked;
