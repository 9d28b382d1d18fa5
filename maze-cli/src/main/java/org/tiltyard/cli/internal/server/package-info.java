/** The command {@code serve}. */
@NullMarked
package org.tiltyard.cli.internal.server;

import org.jspecify.annotations.NullMarked;
