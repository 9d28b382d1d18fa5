/** Makes a solver of a Java method that knows nothing of Tiltyard. */
@NullMarked
package org.tiltyard.api.internal.function;

import org.jspecify.annotations.NullMarked;
