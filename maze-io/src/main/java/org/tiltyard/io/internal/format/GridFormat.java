package org.tiltyard.io.internal.format;

import java.io.IOException;
import java.io.Writer;
import java.util.List;
import org.tiltyard.io.internal.grid.FileContent;
import org.tiltyard.io.internal.grid.GridReader;
import org.tiltyard.io.internal.grid.Legend;
import org.tiltyard.io.internal.grid.Role;
import org.tiltyard.io.internal.grid.Separator;
import org.tiltyard.io.internal.text.Source;

/**
 * A character for each cell. Unless the format is named, the file's own symbols give the legend.
 */
record GridFormat(String name, char open, char wall, Marks marks) implements Format {
  @Override
  public Walls walls() {
    return Walls.BLOCKS;
  }

  @Override
  public boolean recognises(String opening, String fileName) {
    return true;
  }

  @Override
  public FileContent read(Source source, ReadRequest request) {
    String sample = source.text().peekLines();
    if (request.format().isEmpty()
        && sample.lines().allMatch(line -> line.matches("\\s*(?:[01]\\.0+\\s*)?"))) {
      throw source.error(
          "this could be ice, or one column of numbers; add --format ice or --format csv");
    }
    Legend legend =
        wall == '#'
            ? request.legend()
            : request.legend().with(Role.WALL, "" + wall).with(Role.OPEN, "" + open);
    // Naming the format is the way to say that spaces are cells, however evenly they stand.
    boolean isNamedGrid = wall == '#' && request.format().isPresent();
    return GridReader.read(
        source, legend, isNamedGrid ? Separator.NONE : Separator.of(sample, legend));
  }

  @Override
  public void write(FileContent content, Writer out) throws IOException {
    List<char[]> rows =
        content.maze.toRows().stream()
            .map(row -> row.replace('.', open).replace('#', wall).toCharArray())
            .toList();
    MarkLetters.of(content, this).forEach((cell, mark) -> rows.get(cell.row())[cell.col()] = mark);
    Format.writeLines(rows.stream().map(String::new), out);
  }
}
