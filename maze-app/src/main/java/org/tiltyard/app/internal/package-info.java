/** What a command or a page does between its input and its output. These classes are no API. */
@NullMarked
package org.tiltyard.app.internal;

import org.jspecify.annotations.NullMarked;
