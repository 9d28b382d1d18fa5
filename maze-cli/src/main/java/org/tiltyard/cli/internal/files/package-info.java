/** The commands that make files: {@code generate}, {@code convert} and {@code draw}. */
@NullMarked
package org.tiltyard.cli.internal.files;

import org.jspecify.annotations.NullMarked;
