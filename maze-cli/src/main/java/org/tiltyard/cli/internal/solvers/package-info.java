/** The commands that compare solvers: {@code list} and {@code bench}. */
@NullMarked
package org.tiltyard.cli.internal.solvers;

import org.jspecify.annotations.NullMarked;
