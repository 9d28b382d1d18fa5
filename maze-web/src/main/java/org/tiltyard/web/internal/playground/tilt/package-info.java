/** The routes that the tilt page calls. */
@NullMarked
package org.tiltyard.web.internal.playground.tilt;

import org.jspecify.annotations.NullMarked;
