/** The route problem's part in the runner. */
@NullMarked
package org.tiltyard.runner.internal.route;

import org.jspecify.annotations.NullMarked;
