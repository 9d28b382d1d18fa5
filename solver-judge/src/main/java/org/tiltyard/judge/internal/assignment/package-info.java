/** What an instructor asks for, and the points that it is worth. */
@NullMarked
package org.tiltyard.judge.internal.assignment;

import org.jspecify.annotations.NullMarked;
