/** The command {@code plan}. */
@NullMarked
package org.tiltyard.cli.internal.plan;

import org.jspecify.annotations.NullMarked;
