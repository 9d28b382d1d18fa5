/** Serves the pony API, either by playing the games or by passing them on. */
@NullMarked
package org.tiltyard.web.internal.pony.server;

import org.jspecify.annotations.NullMarked;
