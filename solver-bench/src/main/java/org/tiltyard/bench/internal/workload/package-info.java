/**
 * What solvers are timed on. Each problem has a class that makes problems from a workload's name.
 * These classes are no API.
 */
@NullMarked
package org.tiltyard.bench.internal.workload;

import org.jspecify.annotations.NullMarked;
