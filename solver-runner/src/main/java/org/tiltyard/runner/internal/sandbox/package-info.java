/** Starts a submission's process so that it cannot reach past its own folder. */
@NullMarked
package org.tiltyard.runner.internal.sandbox;

import org.jspecify.annotations.NullMarked;
