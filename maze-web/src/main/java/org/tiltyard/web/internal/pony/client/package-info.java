/** Plays on a server of the pony API, and survives lost replies. */
@NullMarked
package org.tiltyard.web.internal.pony.client;

import org.jspecify.annotations.NullMarked;
