/** Text layout that Tiltyard's own modules share. It is no API. */
@NullMarked
package org.tiltyard.io.internal;

import org.jspecify.annotations.NullMarked;
