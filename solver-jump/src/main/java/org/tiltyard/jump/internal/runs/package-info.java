/** Tables that say in O(1) how far a ball can roll. The tilt solver and the planner share them. */
@NullMarked
package org.tiltyard.jump.internal.runs;

import org.jspecify.annotations.NullMarked;
