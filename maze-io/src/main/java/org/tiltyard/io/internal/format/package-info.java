/** A codec for each kind of maze file, which recognises, reads and writes it. */
@NullMarked
package org.tiltyard.io.internal.format;

import org.jspecify.annotations.NullMarked;
