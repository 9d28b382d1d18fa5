/** The commands for a course: {@code new}, {@code check}, {@code grade} and {@code gradescope}. */
@NullMarked
package org.tiltyard.cli.internal.coursework;

import org.jspecify.annotations.NullMarked;
