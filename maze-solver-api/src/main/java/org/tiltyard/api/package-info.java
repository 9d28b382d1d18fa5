/**
 * The plug-in interfaces, and {@link org.tiltyard.api.Solvers}, which finds their implementations.
 */
@NullMarked
package org.tiltyard.api;

import org.jspecify.annotations.NullMarked;
