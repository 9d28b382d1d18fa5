/**
 * Grades a folder of submissions, here or on Gradescope. Use it through {@code tiltyard grade}:
 * these classes are no API.
 */
@NullMarked
package org.tiltyard.judge.internal.grading;

import org.jspecify.annotations.NullMarked;
