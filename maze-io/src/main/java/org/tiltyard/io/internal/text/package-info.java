/** An input as bytes, characters, lines and numbers, and what is said to the user about it. */
@NullMarked
package org.tiltyard.io.internal.text;

import org.jspecify.annotations.NullMarked;
