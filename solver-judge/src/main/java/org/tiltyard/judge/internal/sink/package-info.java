/** The judge's part for sink puzzles. */
@NullMarked
package org.tiltyard.judge.internal.sink;

import org.jspecify.annotations.NullMarked;
