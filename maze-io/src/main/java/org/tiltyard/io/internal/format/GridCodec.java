package org.tiltyard.io.internal.format;

import java.io.IOException;
import java.io.Writer;
import java.util.List;
import java.util.Map;
import org.tiltyard.io.internal.content.MazeFile;
import org.tiltyard.io.internal.grid.GridReader;
import org.tiltyard.io.internal.grid.Legend;
import org.tiltyard.io.internal.grid.Role;
import org.tiltyard.io.internal.grid.Separator;
import org.tiltyard.io.internal.text.Source;
import org.tiltyard.model.Cell;

/**
 * A character for each cell. Unless the format is named, the file's own symbols give the legend.
 */
public record GridCodec(char open, char wall) implements Codec {
  @Override
  public boolean recognises(String opening, String fileName) {
    return true;
  }

  @Override
  public MazeFile read(Source source, Legend legend, boolean isNamed) {
    String sample = source.text().peekLines();
    if (!isNamed
        && sample.contains("1")
        && sample.lines().allMatch(line -> line.matches("\\s*(?:[01]\\.0+\\s*)?"))) {
      throw source.error("this looks like one column of numbers; if it is, add --format csv");
    }
    Legend full =
        wall == '#' ? legend : legend.with(Role.WALL, "" + wall).with(Role.OPEN, "" + open);
    // Naming the format is the way to say that spaces are cells, however evenly they stand.
    boolean isNamedGrid = wall == '#' && isNamed;
    return GridReader.read(source, full, isNamedGrid ? Separator.NONE : Separator.of(sample, full));
  }

  @Override
  public void write(MazeFile content, Map<Cell, Character> letters, Writer out) throws IOException {
    List<char[]> rows =
        content.maze().toRows().stream()
            .map(row -> row.replace('.', open).replace('#', wall).toCharArray())
            .toList();
    letters.forEach((cell, mark) -> rows.get(cell.row())[cell.col()] = mark);
    Codec.writeLines(rows.stream().map(String::new), out);
  }
}
