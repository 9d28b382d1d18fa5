/** The list of the problems that the judge knows. */
@NullMarked
package org.tiltyard.judge.internal.problems;

import org.jspecify.annotations.NullMarked;
