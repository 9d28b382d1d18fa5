package org.tiltyard.io.internal.format;

import java.util.Map;
import java.util.stream.Stream;
import org.tiltyard.io.internal.content.MazeFile;
import org.tiltyard.io.internal.grid.Legend;
import org.tiltyard.io.internal.picture.TextDrawing;
import org.tiltyard.io.internal.text.Lines;
import org.tiltyard.io.internal.text.Source;
import org.tiltyard.io.internal.text.TextCursor;
import org.tiltyard.model.Cell;
import org.tiltyard.model.Maze;

/**
 * A drawing in which lines of posts, {@code +---+} or {@code o---o}, alternate with lines of cells.
 */
public record DrawingCodec(char post) implements Codec.SingleMaze {
  @Override
  public boolean recognises(String opening, String fileName) {
    String first = opening.lines().findFirst().orElse("").strip();
    if (first.isEmpty()
        || Lines.hasWord(first)
        || first.startsWith(TextCursor.FENCE)
        || first.matches("[-=]+")) {
      return false;
    }
    return first.matches("[+o]---[+o].*")
        || (opening.contains("|") && opening.lines().anyMatch(DrawingReader::isPosts));
  }

  @Override
  public MazeFile read(Source source, Legend legend, boolean isNamed) {
    return DrawingReader.read(source, legend);
  }

  @Override
  public Stream<String> linesOf(Maze maze, Map<Cell, Character> letters) {
    TextDrawing drawing = new TextDrawing(maze);
    letters.forEach(drawing::mark);
    return drawing.wholeWithThinWalls().stream()
        .map(line -> line.replace('#', ' ').replace('+', post));
  }
}
