/** Judges tilt solvers: the cases, the referee, and the shrinking of a wrong case. */
@NullMarked
package org.tiltyard.judge.internal.tilt;

import org.jspecify.annotations.NullMarked;
