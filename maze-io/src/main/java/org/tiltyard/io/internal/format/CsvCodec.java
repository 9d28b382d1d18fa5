package org.tiltyard.io.internal.format;

import com.google.common.primitives.Chars;
import java.io.IOException;
import java.io.Writer;
import java.util.Map;
import java.util.stream.Stream;
import org.tiltyard.io.internal.content.MazeFile;
import org.tiltyard.io.internal.grid.GridReader;
import org.tiltyard.io.internal.grid.Legend;
import org.tiltyard.io.internal.grid.Separator;
import org.tiltyard.io.internal.text.Source;
import org.tiltyard.model.Cell;
import org.tiltyard.model.Maze;

/** A grid whose cells are separated by commas, semicolons, tabs, bars or spaces. */
public final class CsvCodec implements Codec {
  @Override
  public boolean recognises(String opening, String fileName) {
    return Separator.of(opening, Legend.NONE) != Separator.NONE;
  }

  @Override
  public MazeFile read(Source source, Legend legend, boolean isNamed) {
    Separator found = Separator.of(source.text().peekLines(), legend);
    // A table of one column has no separator to find.
    return GridReader.read(source, legend, found == Separator.NONE ? Separator.COMMA : found);
  }

  @Override
  public void write(MazeFile content, Map<Cell, Character> letters, Writer out) throws IOException {
    Codec.writeLines(rows(content.maze(), ","), out);
  }

  static Stream<String> rows(Maze maze, String separator) {
    return maze.toRows().stream()
        .map(row -> Chars.join(separator, row.replace('.', '0').replace('#', '1').toCharArray()));
  }
}
