package org.tiltyard.io;

import java.io.IOException;
import java.io.Writer;
import java.util.List;
import org.tiltyard.io.internal.format.Format;
import org.tiltyard.io.internal.format.Losses;
import org.tiltyard.io.internal.grid.FileContent;
import org.tiltyard.model.InvalidProblemException;

/** Writes a maze file in any {@link MazeFormat} that can hold its walls. */
public final class MazeFileWriter {
  private final FileContent content;
  private final Format format;

  /**
   * Checks that the format can hold the maze.
   *
   * @throws InvalidProblemException if the ball would move otherwise in what is written
   */
  public MazeFileWriter(MazeFile file, MazeFormat format) {
    content = file.content;
    this.format = format.format();
    Losses.check(content, this.format);
  }

  /** Returns, in words, each thing that the format cannot hold. */
  public List<String> losses() {
    return Losses.of(content, format);
  }

  /** Writes the text, with a line feed at its end. */
  public void writeTo(Writer out) throws IOException {
    format.write(content, out);
  }
}
