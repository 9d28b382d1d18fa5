/** Strategies for the pony, from the simplest to the best possible. */
@NullMarked
package org.tiltyard.chase;

import org.jspecify.annotations.NullMarked;
