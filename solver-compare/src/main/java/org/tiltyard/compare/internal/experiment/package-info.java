/** What a comparison runs: workloads and sweeps, as each problem's catalog gives them. */
@NullMarked
package org.tiltyard.compare.internal.experiment;

import org.jspecify.annotations.NullMarked;
