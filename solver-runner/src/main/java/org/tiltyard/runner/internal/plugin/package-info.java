/** Makes plug-ins of source files, so that every command can load what {@code check} takes. */
@NullMarked
package org.tiltyard.runner.internal.plugin;

import org.jspecify.annotations.NullMarked;
