/** The parts of the tuned planner for sink puzzles. */
@NullMarked
package org.tiltyard.jump.internal.sink;

import org.jspecify.annotations.NullMarked;
