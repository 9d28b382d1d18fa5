/** Judges route planners: the cases, the referee, and the shrinking of a wrong case. */
@NullMarked
package org.tiltyard.judge.internal.route;

import org.jspecify.annotations.NullMarked;
