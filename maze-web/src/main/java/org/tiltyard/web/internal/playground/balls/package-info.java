/** The routes that the tilt page calls for many balls, holes or a period. */
@NullMarked
package org.tiltyard.web.internal.playground.balls;

import org.jspecify.annotations.NullMarked;
