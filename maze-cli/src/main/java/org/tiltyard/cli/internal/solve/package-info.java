/** The command {@code solve}. */
@NullMarked
package org.tiltyard.cli.internal.solve;

import org.jspecify.annotations.NullMarked;
