/**
 * What the library and the tools must agree on: what a path holds, and what a solver is called.
 * These classes are no API.
 */
@NullMarked
package org.tiltyard.api.internal;

import org.jspecify.annotations.NullMarked;
