/** The commands that compare solvers: {@code list}, {@code profile} and {@code bench}. */
@NullMarked
package org.tiltyard.cli.internal.solvers;

import org.jspecify.annotations.NullMarked;
