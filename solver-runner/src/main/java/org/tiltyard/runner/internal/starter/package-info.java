/** Writes the project that a student begins from. */
@NullMarked
package org.tiltyard.runner.internal.starter;

import org.jspecify.annotations.NullMarked;
