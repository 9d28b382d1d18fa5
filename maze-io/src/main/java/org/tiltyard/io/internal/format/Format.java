package org.tiltyard.io.internal.format;

import java.io.IOException;
import java.io.Writer;
import java.util.Iterator;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.tiltyard.io.internal.grid.FileContent;
import org.tiltyard.io.internal.text.Source;

/** A kind of maze file. A new one goes in the list in {@link Formats}. */
public interface Format {
  /** The kinds of wall that a format can hold. */
  enum Walls {
    BLOCKS,
    THIN,
    BOTH
  }

  /** The cells that a format can mark. */
  enum Marks {
    NONE,
    /** None are written, and a reader assumes the bottom left and the centre. */
    CONTEST,
    START_AND_GOALS,
    /** Domokun too. */
    ALL
  }

  /** Returns the name that {@code --format} takes. */
  String name();

  Walls walls();

  Marks marks();

  /**
   * Returns whether a file that begins with that text is for this class to read.
   *
   * @param fileName a hint for what the text cannot tell
   */
  boolean recognises(String opening, String fileName);

  /** Reads the first maze. */
  FileContent read(Source source, ReadRequest request);

  /** Returns what gives the file's mazes one at a time, and then none. */
  default Supplier<Optional<FileContent>> readAll(Source source, ReadRequest request) {
    AtomicBoolean isRead = new AtomicBoolean();
    return () -> isRead.getAndSet(true) ? Optional.empty() : Optional.of(read(source, request));
  }

  /** Refuses what cannot be written, beyond the kind of wall. */
  default void checkWritable(FileContent content) {}

  /** Writes the text, with a line feed at its end. */
  void write(FileContent content, Writer out) throws IOException;

  static void writeLines(Stream<String> lines, Writer out) throws IOException {
    for (Iterator<String> line = lines.iterator(); line.hasNext(); ) {
      out.append(line.next()).append('\n');
    }
  }
}
