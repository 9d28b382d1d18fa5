/** Compares two versions of a solver: their answers, their counts and their times. */
@NullMarked
package org.tiltyard.compare.internal.versions;

import org.jspecify.annotations.NullMarked;
