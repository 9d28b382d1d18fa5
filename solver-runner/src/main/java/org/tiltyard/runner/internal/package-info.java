/**
 * Calls a solver in a child process, under limits. This package holds what the others share:
 * faults, verdicts and limits. These classes are no API.
 */
@NullMarked
package org.tiltyard.runner.internal;

import org.jspecify.annotations.NullMarked;
