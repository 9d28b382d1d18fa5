/** The playground's files, and what the routes of all its pages share. */
@NullMarked
package org.tiltyard.web.internal.playground;

import org.jspecify.annotations.NullMarked;
