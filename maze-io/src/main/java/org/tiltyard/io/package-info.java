/**
 * Reads, writes and draws mazes and problems. A file as people save or type it gives the same value
 * as a clean one, and anything else an {@link org.tiltyard.io.InputException}.
 */
@NullMarked
package org.tiltyard.io;

import org.jspecify.annotations.NullMarked;
