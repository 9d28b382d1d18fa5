/** The routes that the route page calls for a sink puzzle. */
@NullMarked
package org.tiltyard.web.internal.playground.sink;

import org.jspecify.annotations.NullMarked;
