/** The parts of the tuned solver for many balls. */
@NullMarked
package org.tiltyard.jump.internal.balls;

import org.jspecify.annotations.NullMarked;
