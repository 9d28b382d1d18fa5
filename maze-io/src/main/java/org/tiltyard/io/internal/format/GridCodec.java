package org.tiltyard.io.internal.format;

import com.google.common.primitives.Chars;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.tiltyard.io.internal.content.MazeFile;
import org.tiltyard.io.internal.grid.GridReader;
import org.tiltyard.io.internal.grid.Legend;
import org.tiltyard.io.internal.grid.Role;
import org.tiltyard.io.internal.grid.Separator;
import org.tiltyard.io.internal.text.Source;
import org.tiltyard.model.Cell;
import org.tiltyard.model.Maze;

/**
 * A row of cells on each line. Unless the format is named, the file's own symbols give the legend.
 *
 * @param separator what is written between the cells
 */
public record GridCodec(char open, char wall, String separator) implements Codec.SingleMaze {
  @Override
  public boolean recognises(String opening, String fileName) {
    return true;
  }

  @Override
  public MazeFile read(Source source, Legend legend, boolean isNamed) {
    boolean isTable = !separator.isEmpty();
    Legend full =
        wall == '#' || isTable
            ? legend
            : legend.with(Role.WALL, "" + wall).with(Role.OPEN, "" + open);
    // Naming the plain grid is the way to say that spaces are cells, however evenly they stand.
    Separator found =
        wall == '#' && isNamed ? Separator.NONE : Separator.of(source.text().peekLines(), full);
    // A table of one column has no separator to find.
    return GridReader.read(
        source, full, isTable && found == Separator.NONE ? Separator.COMMA : found);
  }

  @Override
  public Stream<String> linesOf(Maze maze, Map<Cell, Character> letters) {
    List<char[]> rows =
        maze.toRows().stream()
            .map(row -> row.replace('.', open).replace('#', wall).toCharArray())
            .toList();
    letters.forEach((cell, mark) -> rows.get(cell.row())[cell.col()] = mark);
    return rows.stream().map(row -> Chars.join(separator, row));
  }
}
