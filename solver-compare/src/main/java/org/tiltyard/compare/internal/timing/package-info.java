/**
 * The ways to time a call: a JMH fork under a watchdog, a process of another language, and two
 * solvers in turns.
 */
@NullMarked
package org.tiltyard.compare.internal.timing;

import org.jspecify.annotations.NullMarked;
