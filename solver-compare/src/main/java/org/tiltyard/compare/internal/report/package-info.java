/** Turns a run's results into tables, charts and files. These classes are no API. */
@NullMarked
package org.tiltyard.compare.internal.report;

import org.jspecify.annotations.NullMarked;
