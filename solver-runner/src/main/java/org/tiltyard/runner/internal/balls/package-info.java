/** The runner's part for problems of many balls. */
@NullMarked
package org.tiltyard.runner.internal.balls;

import org.jspecify.annotations.NullMarked;
