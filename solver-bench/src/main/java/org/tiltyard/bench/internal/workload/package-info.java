/**
 * What solvers are timed on. Each problem has a class that makes problems from a workload's name,
 * and a {@link org.tiltyard.bench.internal.workload.WorkloadCatalog} of the names that {@code
 * tiltyard bench} runs. These classes are no API.
 */
@NullMarked
package org.tiltyard.bench.internal.workload;

import org.jspecify.annotations.NullMarked;
