/** Pictures of a maze and of what moves in it: as text, as SVG and as animated SVG. */
@NullMarked
package org.tiltyard.app.internal.picture;

import org.jspecify.annotations.NullMarked;
