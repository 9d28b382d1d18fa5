/**
 * What each problem's solvers are timed on. A new problem adds one {@link
 * org.tiltyard.bench.internal.workloads.Discipline}. These classes are no API.
 */
@NullMarked
package org.tiltyard.bench.internal.workloads;

import org.jspecify.annotations.NullMarked;
