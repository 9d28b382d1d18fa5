/** A Java agent that counts the bytecode instructions of one call to an unchanged solver. */
@NullMarked
package org.tiltyard.runner.internal.count;

import org.jspecify.annotations.NullMarked;
