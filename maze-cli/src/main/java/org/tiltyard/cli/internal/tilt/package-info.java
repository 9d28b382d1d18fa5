/** The command {@code solve}. */
@NullMarked
package org.tiltyard.cli.internal.tilt;

import org.jspecify.annotations.NullMarked;
