package org.tiltyard.io.internal.format;

import com.google.common.collect.ImmutableList;
import java.util.List;
import org.tiltyard.io.internal.json.JsonInput;
import org.tiltyard.io.internal.text.Lines;
import org.tiltyard.io.internal.text.Source;
import org.tiltyard.io.internal.text.TextCursor;

/** Every format, and the choice of one for a file. */
public final class Formats {
  static final Format JSON = new JsonFormat();

  /** The first that recognises a file reads it, so the grid, which takes any text, comes last. */
  public static final ImmutableList<Format> ALL =
      ImmutableList.of(
          JSON,
          new PonyStateFormat(),
          new MatrixFormat(),
          new MovingAiFormat(),
          new DrawingFormat("micromouse", 'o', Format.Marks.START_AND_GOALS),
          new DrawingFormat("mms", '+', Format.Marks.CONTEST),
          new DrawingFormat("pony-drawing", '+', Format.Marks.ALL),
          new NumFormat(),
          new CsvFormat(),
          new GridFormat("grid", '.', '#', Format.Marks.ALL),
          new GridFormat("ice", '.', '0', Format.Marks.START_AND_GOALS),
          new GridFormat("digits", '0', '1', Format.Marks.NONE));

  private static final int MAX_TITLES = 50;

  private Formats() {}

  public static Format named(String name) {
    return ALL.stream().filter(format -> format.name().equals(name)).findAny().orElseThrow();
  }

  /** Returns the format to read the source by, and moves past any titles above its content. */
  public static Format choose(Source source, ReadRequest request) {
    if (JsonInput.beginsWithObject(source, true)) {
      return request.format().orElse(JSON);
    }
    TextCursor text = source.text();
    text.skipEmptyLines();
    String sample = sampleOf(text);
    List<String> titles = sample.lines().limit(MAX_TITLES).takeWhile(Formats::mayBeTitle).toList();
    for (Format format : request.format().map(ImmutableList::of).orElse(ALL)) {
      int offset = 0;
      for (int skipped = 0; skipped <= titles.size() && offset < sample.length(); skipped++) {
        if (format.recognises(sample.substring(offset), source.name())) {
          skip(source, titles.subList(0, skipped), format);
          return format;
        }
        offset += skipped < titles.size() ? titles.get(skipped).length() + 1 : 0;
      }
    }
    return request.format().orElseThrow();
  }

  /** It looks no further into JSON than it must, since a pipe's writer may wait for an answer. */
  private static String sampleOf(TextCursor text) {
    if (text.peekPastBlanks() != '{' && text.peekPastBlanks() != '[') {
      return text.peekLines();
    }
    String opening = text.peekUntil('{', TextCursor.MAX_PEEK);
    return text.peek(opening.length()) == '{' ? opening + "{" : opening;
  }

  private static boolean mayBeTitle(String line) {
    return line.isBlank()
        || line.startsWith(TextCursor.FENCE)
        || Lines.isComment(line)
        || Lines.hasWord(line)
        || line.matches("\\s*(?:-{3,}|={3,})\\s*");
  }

  private static void skip(Source source, List<String> titles, Format format) {
    for (String title : titles) {
      boolean isOwnComment =
          (format == JSON || format instanceof PonyStateFormat) && Lines.isComment(title);
      if (!title.isBlank() && !title.startsWith(TextCursor.FENCE) && !isOwnComment) {
        source.notes().doubtful(source.text().line(), "passed over as a title");
      }
      source.text().skipRestOfLine();
      source.text().read();
    }
  }

  /** Returns the first line of a file's opening. */
  static String firstLine(String opening) {
    return opening.lines().findFirst().orElse("");
  }

  /** Returns whether the text begins with a maze's rows, and so is no problem or statement. */
  public static boolean beginsWithRows(Source source) {
    TextCursor text = source.text();
    text.skipToContent();
    if (text.peek() == '{' || text.peek() == '[') {
      return new MatrixFormat().recognises(sampleOf(text), source.name());
    }
    String first = text.peekLine(80);
    return (!Lines.hasWord(first) || first.matches("(?i)type octile\\s*"))
        && !JSON.recognises(text.peekLines(), source.name());
  }

  /** Returns whether the input begins with one JSON object, below any comments. */
  public static boolean beginsWithObject(Source source) {
    if (JsonInput.beginsWithObject(source, false)) {
      return true;
    }
    TextCursor text = source.text();
    text.skipEmptyLines();
    return sampleOf(text)
        .lines()
        .filter(
            line -> !line.isBlank() && !line.startsWith(TextCursor.FENCE) && !Lines.isComment(line))
        .limit(1)
        .anyMatch(line -> line.stripLeading().startsWith("{"));
  }
}
