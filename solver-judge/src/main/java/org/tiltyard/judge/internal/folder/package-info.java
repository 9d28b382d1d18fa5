/** The output folder of {@code grade}, which remembers one assignment from run to run. */
@NullMarked
package org.tiltyard.judge.internal.folder;

import org.jspecify.annotations.NullMarked;
