/** Tables with any separator: events, scenarios and rosters. */
@NullMarked
package org.tiltyard.io.internal.table;

import org.jspecify.annotations.NullMarked;
