/** Pictures of a maze and of what moves in it: as text, as SVG and as animated SVG. */
@NullMarked
package org.tiltyard.io.internal.picture;

import org.jspecify.annotations.NullMarked;
