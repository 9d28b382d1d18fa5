/** How each problem's questions and answers are written on those lines. */
@NullMarked
package org.tiltyard.runner.internal.protocol;

import org.jspecify.annotations.NullMarked;
