/** Shows a solver's cost beside its source: as text, as a page and as JSON. */
@NullMarked
package org.tiltyard.compare.internal.listing;

import org.jspecify.annotations.NullMarked;
