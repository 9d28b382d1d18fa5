/**
 * Starts a child process, exchanges lines with it within the limits, and ends all that it started.
 */
@NullMarked
package org.tiltyard.runner.internal.process;

import org.jspecify.annotations.NullMarked;
