/**
 * The pony challenge's HTTP protocol: a server, a client and a proxy. Use it through {@code
 * tiltyard serve} and {@code tiltyard chase}: these classes are no API.
 */
@NullMarked
package org.tiltyard.web.internal;

import org.jspecify.annotations.NullMarked;
