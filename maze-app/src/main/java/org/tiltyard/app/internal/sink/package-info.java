/** What commands and pages share for sink puzzles. */
@NullMarked
package org.tiltyard.app.internal.sink;

import org.jspecify.annotations.NullMarked;
