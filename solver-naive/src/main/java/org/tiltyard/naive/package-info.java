/** The textbook baselines. They are written to be read, and to be as fast as their idea allows. */
@NullMarked
package org.tiltyard.naive;

import org.jspecify.annotations.NullMarked;
