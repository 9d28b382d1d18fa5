/** Writes the project that a student begins from. */
@NullMarked
package org.tiltyard.judge.internal.starter;

import org.jspecify.annotations.NullMarked;
