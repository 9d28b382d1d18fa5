/** The runner's part for sink puzzles. */
@NullMarked
package org.tiltyard.runner.internal.sink;

import org.jspecify.annotations.NullMarked;
