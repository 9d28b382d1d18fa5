/** What practice sites give a Java solution, beyond the JDK. */
@NullMarked
package org.tiltyard.api.internal.practice;

import org.jspecify.annotations.NullMarked;
