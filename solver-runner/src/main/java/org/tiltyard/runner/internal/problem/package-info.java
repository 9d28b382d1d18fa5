/** What a problem gives the runner, and the questions and replies that are made from that. */
@NullMarked
package org.tiltyard.runner.internal.problem;

import org.jspecify.annotations.NullMarked;
