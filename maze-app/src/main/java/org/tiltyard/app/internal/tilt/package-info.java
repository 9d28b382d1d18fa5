/** Asks tilt solvers in this process, and explains a trajectory. */
@NullMarked
package org.tiltyard.app.internal.tilt;

import org.jspecify.annotations.NullMarked;
