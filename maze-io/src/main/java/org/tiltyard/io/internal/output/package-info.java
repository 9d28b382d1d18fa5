/** Writes files so that no input, and nothing that a person made or changed, is lost. */
@NullMarked
package org.tiltyard.io.internal.output;

import org.jspecify.annotations.NullMarked;
