/** Makes a program from a solver in Java, in Python, or behind any command. */
@NullMarked
package org.tiltyard.runner.internal.language;

import org.jspecify.annotations.NullMarked;
