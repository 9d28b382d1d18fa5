package org.tiltyard.io.internal.format;

import com.google.errorprone.annotations.Immutable;
import java.io.IOException;
import java.io.Writer;
import java.util.Iterator;
import java.util.Map;
import java.util.stream.Stream;
import org.tiltyard.io.internal.content.MazeFile;
import org.tiltyard.io.internal.grid.Legend;
import org.tiltyard.io.internal.text.Source;
import org.tiltyard.model.Cell;
import org.tiltyard.model.Maze;

/** Recognises, reads and writes one kind of maze file. */
@Immutable
public interface Codec {
  /**
   * Returns whether a file that begins with that text is for this class to read.
   *
   * @param fileName decides where the text alone is ambiguous
   */
  boolean recognises(String opening, String fileName);

  /** A kind of file whose whole text is one maze. The other kinds hold JSON objects. */
  interface SingleMaze extends Codec {
    /** {@code isNamed} says that the user named the format, which settles an ambiguous file. */
    MazeFile read(Source source, Legend legend, boolean isNamed);

    Stream<String> linesOf(Maze maze, Map<Cell, Character> letters);

    @Override
    default void write(MazeFile content, Map<Cell, Character> letters, Writer out)
        throws IOException {
      for (Iterator<String> line = linesOf(content.maze(), letters).iterator(); line.hasNext(); ) {
        out.append(line.next()).append('\n');
      }
    }
  }

  /** Refuses a file that lacks something that this kind needs. */
  default void checkWritable(MazeFile content) {}

  /**
   * Writes the text, with a line feed at its end.
   *
   * @param letters the marks to write on cells, if this kind marks cells with letters
   */
  void write(MazeFile content, Map<Cell, Character> letters, Writer out) throws IOException;

  /** Gives an unmarked maze the micromouse contest's start and goals, and says so. */
  static MazeFile withContestCells(Maze maze, Source source) {
    source
        .notes()
        .inferred(
            "nothing is marked, so the start is the bottom left and the goal the centre, as in"
                + " micromouse, unless options give others");
    return MazeFile.ofContest(maze);
  }
}
