/** The judge's part for problems of many balls. */
@NullMarked
package org.tiltyard.judge.internal.balls;

import org.jspecify.annotations.NullMarked;
