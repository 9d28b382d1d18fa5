/** What the experiments measure for the chase, and its tournament. */
@NullMarked
package org.tiltyard.compare.internal.chase;

import org.jspecify.annotations.NullMarked;
