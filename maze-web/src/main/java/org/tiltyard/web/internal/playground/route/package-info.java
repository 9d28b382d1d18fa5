/** The routes that the route page calls. */
@NullMarked
package org.tiltyard.web.internal.playground.route;

import org.jspecify.annotations.NullMarked;
