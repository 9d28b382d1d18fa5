/** Plays a timeline over the tables of runs, and skips the events that cannot matter. */
@NullMarked
package org.tiltyard.jump.internal.tilt;

import org.jspecify.annotations.NullMarked;
