/** Lets a strategy play games in this process, and draws their turns. */
@NullMarked
package org.tiltyard.app.internal.chase;

import org.jspecify.annotations.NullMarked;
