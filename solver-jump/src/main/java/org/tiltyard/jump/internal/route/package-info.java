/**
 * The planner's searches, and the structures that keep their cost in proportion to the cells that
 * they visit.
 */
@NullMarked
package org.tiltyard.jump.internal.route;

import org.jspecify.annotations.NullMarked;
