/**
 * The problems that are a question and an answer, as typed values. Every tool reads and checks an
 * answer here.
 */
@NullMarked
package org.tiltyard.runner.internal.problem;

import org.jspecify.annotations.NullMarked;
