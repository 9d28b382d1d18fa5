/** What commands and pages share for the problem of many balls. */
@NullMarked
package org.tiltyard.app.internal.balls;

import org.jspecify.annotations.NullMarked;
