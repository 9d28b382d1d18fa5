/** Seeded generators of mazes and timelines. A seed gives the same output on every JDK. */
@NullMarked
package org.tiltyard.model.random;

import org.jspecify.annotations.NullMarked;
