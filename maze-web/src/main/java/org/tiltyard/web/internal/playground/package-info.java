/** The playground: its pages, and the routes through which they ask the engine. */
@NullMarked
package org.tiltyard.web.internal.playground;

import org.jspecify.annotations.NullMarked;
