/** A maze drawn in characters. */
@NullMarked
package org.tiltyard.io.internal.picture;

import org.jspecify.annotations.NullMarked;
