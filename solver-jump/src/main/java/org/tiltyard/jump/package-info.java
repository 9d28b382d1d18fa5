/**
 * Run-length jumping. Read {@link org.tiltyard.jump.PlainJumpSolver} for the idea, then {@link
 * org.tiltyard.jump.JumpSolver} for the tuning.
 */
@NullMarked
package org.tiltyard.jump;

import org.jspecify.annotations.NullMarked;
