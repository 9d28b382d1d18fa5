/** What the experiments measure for tilt. */
@NullMarked
package org.tiltyard.compare.internal.tilt;

import org.jspecify.annotations.NullMarked;
