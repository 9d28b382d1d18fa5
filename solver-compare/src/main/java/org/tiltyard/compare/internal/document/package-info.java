/**
 * A document as plain values (sections, tables and charts), and a renderer for each format. Nothing
 * here knows what was measured.
 */
@NullMarked
package org.tiltyard.compare.internal.document;

import org.jspecify.annotations.NullMarked;
