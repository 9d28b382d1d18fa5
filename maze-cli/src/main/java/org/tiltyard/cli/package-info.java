/** The command line: arguments in, text out. It holds no algorithm. */
@NullMarked
package org.tiltyard.cli;

import org.jspecify.annotations.NullMarked;
