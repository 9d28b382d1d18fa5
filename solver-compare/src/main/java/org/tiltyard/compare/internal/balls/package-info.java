/** The workloads for many balls. */
@NullMarked
package org.tiltyard.compare.internal.balls;

import org.jspecify.annotations.NullMarked;
