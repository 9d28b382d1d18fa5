/** The commands {@code chase} and {@code odds}. */
@NullMarked
package org.tiltyard.cli.internal.chase;

import org.jspecify.annotations.NullMarked;
