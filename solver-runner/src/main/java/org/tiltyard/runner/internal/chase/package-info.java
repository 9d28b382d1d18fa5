/** The chase's part in the runner. */
@NullMarked
package org.tiltyard.runner.internal.chase;

import org.jspecify.annotations.NullMarked;
