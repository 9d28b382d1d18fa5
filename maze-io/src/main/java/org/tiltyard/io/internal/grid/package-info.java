/** The one reader of grids: lines become rows of symbols, and a legend makes a maze of those. */
@NullMarked
package org.tiltyard.io.internal.grid;

import org.jspecify.annotations.NullMarked;
