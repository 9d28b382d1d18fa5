/** The standard streams, the exit statuses, and the wording of a failure. */
@NullMarked
package org.tiltyard.cli.internal.terminal;

import org.jspecify.annotations.NullMarked;
