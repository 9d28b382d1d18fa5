/** The workloads for sink puzzles. */
@NullMarked
package org.tiltyard.compare.internal.sink;

import org.jspecify.annotations.NullMarked;
