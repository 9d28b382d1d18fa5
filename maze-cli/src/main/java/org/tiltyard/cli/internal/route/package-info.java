/** The command {@code plan}. */
@NullMarked
package org.tiltyard.cli.internal.route;

import org.jspecify.annotations.NullMarked;
