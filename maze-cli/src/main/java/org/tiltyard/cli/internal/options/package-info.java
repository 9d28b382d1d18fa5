/** The options that several commands share. */
@NullMarked
package org.tiltyard.cli.internal.options;

import org.jspecify.annotations.NullMarked;
