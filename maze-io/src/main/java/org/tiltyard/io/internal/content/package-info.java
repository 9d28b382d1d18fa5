/** The value that every reader of a maze file returns, and every writer takes. */
@NullMarked
package org.tiltyard.io.internal.content;

import org.jspecify.annotations.NullMarked;
