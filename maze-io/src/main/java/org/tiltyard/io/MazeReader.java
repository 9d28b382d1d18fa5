package org.tiltyard.io;

import org.tiltyard.model.Maze;

/** Reads a maze from a file of its own. */
public final class MazeReader {
  private MazeReader() {}

  /** Reads the first maze of a file in any {@link MazeFormat}. The caller closes the input. */
  public static Maze read(TextInput input) {
    return new MazeFileReader(input).first().maze();
  }
}
