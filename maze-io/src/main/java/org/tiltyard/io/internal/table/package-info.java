/** Splits a table with any separator into rows and cells. */
@NullMarked
package org.tiltyard.io.internal.table;

import org.jspecify.annotations.NullMarked;
