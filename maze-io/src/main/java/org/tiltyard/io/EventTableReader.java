package org.tiltyard.io;

import org.tiltyard.io.internal.table.EventTable;
import org.tiltyard.model.Timeline;

/**
 * Reads a table with a time and a state in each row. A header is optional, and needed only where
 * more than one column holds numbers or states. Title rows may come first.
 */
public final class EventTableReader {
  private EventTableReader() {}

  /** Reads the whole table. The caller closes the input. */
  public static Timeline read(TextInput input) {
    return EventTable.read(input.source);
  }
}
