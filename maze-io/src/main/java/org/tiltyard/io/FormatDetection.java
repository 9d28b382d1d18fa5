package org.tiltyard.io;

import com.google.common.collect.ImmutableList;
import java.util.List;
import java.util.Optional;
import org.tiltyard.io.internal.json.JsonInput;
import org.tiltyard.io.internal.text.Lines;
import org.tiltyard.io.internal.text.Source;
import org.tiltyard.io.internal.text.TextCursor;

/** Detects a file's format from the start of its text. */
final class FormatDetection {
  /**
   * The first format that recognises a file reads it, and any other file is a grid. The remaining
   * formats are variants that one of these reads too.
   */
  private static final ImmutableList<MazeFormat> PRECEDENCE =
      ImmutableList.of(
          MazeFormat.JSON,
          MazeFormat.MATRIX,
          MazeFormat.MOVINGAI,
          MazeFormat.PYAMAZE,
          MazeFormat.MICROMOUSE,
          MazeFormat.NUM);

  private static final int MAX_TITLES = 50;

  private FormatDetection() {}

  /** Returns the format to read the source by, and moves past any titles above its content. */
  static MazeFormat choose(Source source, Optional<MazeFormat> named) {
    if (JsonInput.beginsWithObject(source)) {
      return named.orElse(MazeFormat.JSON);
    }
    TextCursor text = source.text();
    text.skipEmptyLines();
    String sample = text.peekLines();
    List<String> titles =
        sample.lines().limit(MAX_TITLES).takeWhile(FormatDetection::mayBeTitle).toList();
    int offset = 0;
    for (int skipped = 0; skipped <= titles.size() && offset < sample.length(); skipped++) {
      for (MazeFormat format : named.map(ImmutableList::of).orElse(PRECEDENCE)) {
        if (format.codec.recognises(sample.substring(offset), source.name())) {
          skip(source, titles.subList(0, skipped), format);
          return format;
        }
      }
      offset += skipped < titles.size() ? titles.get(skipped).length() + 1 : 0;
    }
    return named.orElse(MazeFormat.GRID);
  }

  private static boolean mayBeTitle(String line) {
    return line.isBlank()
        || line.startsWith(TextCursor.FENCE)
        || Lines.isComment(line)
        || Lines.hasWord(line)
        || Lines.isRule(line);
  }

  private static void skip(Source source, List<String> titles, MazeFormat format) {
    for (String title : titles) {
      boolean isJsonComment =
          (format == MazeFormat.JSON || format == MazeFormat.PONY_STATE) && Lines.isComment(title);
      if (!title.isBlank() && !title.startsWith(TextCursor.FENCE) && !isJsonComment) {
        source
            .notes()
            .doubtful(
                source.text().line(),
                "passed over as a " + (Lines.isComment(title) ? "comment" : "title"));
      }
      source.text().skipRestOfLine();
      source.text().read();
    }
  }

  /** Returns whether the text begins with a maze's rows, and so is no problem or statement. */
  static boolean beginsWithRows(Source source) {
    TextCursor text = source.text();
    text.skipToContent();
    if (text.peek() == '{' || text.peek() == '[') {
      return MazeFormat.MATRIX.codec.recognises(text.peekLines(), source.name());
    }
    String first = text.peekLine(80);
    return (!Lines.hasWord(first) || first.matches("(?i)type octile\\s*"))
        && !MazeFormat.JSON.codec.recognises(text.peekLines(), source.name());
  }
}
