/** The routes that the chase page calls. */
@NullMarked
package org.tiltyard.web.internal.playground.chase;

import org.jspecify.annotations.NullMarked;
