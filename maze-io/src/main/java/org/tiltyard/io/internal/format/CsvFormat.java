package org.tiltyard.io.internal.format;

import com.google.common.primitives.Chars;
import java.io.IOException;
import java.io.Writer;
import java.util.stream.Stream;
import org.tiltyard.io.internal.grid.FileContent;
import org.tiltyard.io.internal.grid.GridReader;
import org.tiltyard.io.internal.grid.Legend;
import org.tiltyard.io.internal.grid.Separator;
import org.tiltyard.io.internal.text.Source;
import org.tiltyard.model.Maze;

/** A grid whose cells are parted by commas, semicolons, tabs, bars or spaces. */
final class CsvFormat implements Format {
  @Override
  public String name() {
    return "csv";
  }

  @Override
  public Walls walls() {
    return Walls.BLOCKS;
  }

  @Override
  public Marks marks() {
    return Marks.NONE;
  }

  @Override
  public boolean recognises(String opening, String fileName) {
    return Separator.of(opening, Legend.NONE) != Separator.NONE;
  }

  @Override
  public FileContent read(Source source, ReadRequest request) {
    Separator found = Separator.of(source.text().peekLines(), request.legend());
    // A table of one column has no separator to find.
    return GridReader.read(
        source, request.legend(), found == Separator.NONE ? Separator.COMMA : found);
  }

  @Override
  public void write(FileContent content, Writer out) throws IOException {
    Format.writeLines(rows(content.maze, ","), out);
  }

  static Stream<String> rows(Maze maze, String separator) {
    return maze.toRows().stream()
        .map(row -> Chars.join(separator, row.replace('.', '0').replace('#', '1').toCharArray()));
  }
}
