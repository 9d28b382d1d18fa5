/** Judges chase strategies, by playing seeded games beside the best possible play. */
@NullMarked
package org.tiltyard.judge.internal.chase;

import org.jspecify.annotations.NullMarked;
