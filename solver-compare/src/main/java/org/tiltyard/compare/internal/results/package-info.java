/**
 * What a benchmark run found, and the statistics on it. These classes are no API, but the JSON
 * format in which they are stored is an API.
 */
@NullMarked
package org.tiltyard.compare.internal.results;

import org.jspecify.annotations.NullMarked;
