/** The one reader of JSON fields, the loose syntax that it also takes, and the writers. */
@NullMarked
package org.tiltyard.io.internal.json;

import org.jspecify.annotations.NullMarked;
