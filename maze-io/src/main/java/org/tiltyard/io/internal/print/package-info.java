/**
 * Turns values into text for people, spreadsheets and scripts: figures, tables and lines of JSON.
 */
@NullMarked
package org.tiltyard.io.internal.print;

import org.jspecify.annotations.NullMarked;
