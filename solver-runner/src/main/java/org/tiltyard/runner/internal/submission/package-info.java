/** Finds the sources among the files that were handed in, and builds them in a temporary folder. */
@NullMarked
package org.tiltyard.runner.internal.submission;

import org.jspecify.annotations.NullMarked;
