/** The pony challenge's HTTP protocol, as the server and the client both speak it. */
@NullMarked
package org.tiltyard.web.internal.pony;

import org.jspecify.annotations.NullMarked;
