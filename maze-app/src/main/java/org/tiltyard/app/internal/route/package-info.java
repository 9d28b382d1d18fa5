/** Asks a planner in this process, and says what would help when there is no route. */
@NullMarked
package org.tiltyard.app.internal.route;

import org.jspecify.annotations.NullMarked;
