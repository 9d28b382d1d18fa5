/** Makes the file that Canvas or Moodle imports, so that the import changes only our grades. */
@NullMarked
package org.tiltyard.judge.internal.upload;

import org.jspecify.annotations.NullMarked;
