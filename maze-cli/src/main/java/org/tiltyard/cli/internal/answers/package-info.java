/** Puts a problem to one solver or to several side by side, and shows what they answer. */
@NullMarked
package org.tiltyard.cli.internal.answers;

import org.jspecify.annotations.NullMarked;
