/** Shows a solver's cost beside its source: as sections of a document, and as JSON. */
@NullMarked
package org.tiltyard.compare.internal.listing;

import org.jspecify.annotations.NullMarked;
