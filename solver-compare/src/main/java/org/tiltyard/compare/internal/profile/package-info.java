/**
 * Explains one solver's cost: it chooses the problems, has them counted, and gathers the formulas
 * and the lines.
 */
@NullMarked
package org.tiltyard.compare.internal.profile;

import org.jspecify.annotations.NullMarked;
