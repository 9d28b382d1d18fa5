/** The web server, which joins the pony API and the playground. These classes are no API. */
@NullMarked
package org.tiltyard.web.internal;

import org.jspecify.annotations.NullMarked;
