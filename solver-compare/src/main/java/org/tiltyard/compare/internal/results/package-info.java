/**
 * What a benchmark run found, and the statistics on it. These classes are no API, but the JSON that
 * they are stored as is.
 */
@NullMarked
package org.tiltyard.compare.internal.results;

import org.jspecify.annotations.NullMarked;
