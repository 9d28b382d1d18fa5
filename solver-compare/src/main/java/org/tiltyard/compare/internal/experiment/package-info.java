/** What a comparison runs for each problem: its workloads, sweeps and tournaments. */
@NullMarked
package org.tiltyard.compare.internal.experiment;

import org.jspecify.annotations.NullMarked;
