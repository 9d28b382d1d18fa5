/** The right answers, against which solvers are checked. It shares no code with any solver. */
@NullMarked
package org.tiltyard.reference;

import org.jspecify.annotations.NullMarked;
