/**
 * Immutable values that check themselves when built, so a solver never meets an invalid problem.
 * They hold no solver's tables.
 */
@NullMarked
package org.tiltyard.model;

import org.jspecify.annotations.NullMarked;
