package org.tiltyard.io.internal.format;

import java.util.Optional;
import org.tiltyard.io.internal.grid.Legend;
import org.tiltyard.io.internal.json.Purpose;

/**
 * What the caller knows of a file.
 *
 * @param problem what the file is read for, which decides the warnings
 * @param format the format, if the user named it
 */
public record ReadRequest(Purpose problem, Legend legend, Optional<Format> format) {
  public static final ReadRequest NONE =
      new ReadRequest(Purpose.ANY, Legend.NONE, Optional.empty());
}
