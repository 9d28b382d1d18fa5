/** The planner's searches, and the structures that let them pay only for what they visit. */
@NullMarked
package org.tiltyard.jump.internal.route;

import org.jspecify.annotations.NullMarked;
