/**
 * The textbook planners, a class for each, over one {@link
 * org.tiltyard.naive.internal.route.StateSpace}.
 */
@NullMarked
package org.tiltyard.naive.internal.route;

import org.jspecify.annotations.NullMarked;
