/** What the experiments measure for a route. */
@NullMarked
package org.tiltyard.compare.internal.route;

import org.jspecify.annotations.NullMarked;
