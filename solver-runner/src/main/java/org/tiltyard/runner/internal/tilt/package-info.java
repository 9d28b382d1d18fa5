/** The tilt problem's part in the runner. */
@NullMarked
package org.tiltyard.runner.internal.tilt;

import org.jspecify.annotations.NullMarked;
