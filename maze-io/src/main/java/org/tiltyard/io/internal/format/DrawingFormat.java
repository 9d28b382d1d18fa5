package org.tiltyard.io.internal.format;

import java.io.IOException;
import java.io.Writer;
import org.tiltyard.io.internal.grid.FileContent;
import org.tiltyard.io.internal.picture.TextDrawing;
import org.tiltyard.io.internal.text.Lines;
import org.tiltyard.io.internal.text.Source;
import org.tiltyard.io.internal.text.TextCursor;

/**
 * A drawing in which lines of posts, {@code +---+} or {@code o---o}, alternate with lines of cells.
 */
record DrawingFormat(String name, char post, Marks marks) implements Format {
  @Override
  public Walls walls() {
    return Walls.THIN;
  }

  @Override
  public boolean recognises(String opening, String fileName) {
    String first = Formats.firstLine(opening).strip();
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
  public FileContent read(Source source, ReadRequest request) {
    return DrawingReader.read(source, request.legend());
  }

  @Override
  public void write(FileContent content, Writer out) throws IOException {
    TextDrawing drawing = new TextDrawing(content.maze);
    MarkLetters.of(content, this).forEach(drawing::mark);
    Format.writeLines(
        drawing.wholeWithThinWalls().stream()
            .map(line -> line.replace('#', ' ').replace('+', post)),
        out);
  }
}
