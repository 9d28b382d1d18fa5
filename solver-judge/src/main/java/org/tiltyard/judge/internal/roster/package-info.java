/** Tells whose each submission is, from a download's file names and the class list. */
@NullMarked
package org.tiltyard.judge.internal.roster;

import org.jspecify.annotations.NullMarked;
