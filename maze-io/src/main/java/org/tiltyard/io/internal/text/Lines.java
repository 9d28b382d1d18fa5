package org.tiltyard.io.internal.text;

import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import org.tiltyard.model.InvalidProblemException;
import org.tiltyard.model.Limits;

/** Goes through the lines of a maze file. What an action refuses is blamed on its line. */
public final class Lines {
  /** NumPy saves 25 characters for a cell. */
  private static final int MAX_LENGTH = 32 * Limits.MAX_SIDE;

  private static final Pattern COMMENT =
      Pattern.compile("\\s*(?:# +(?=(?:(?:[aI]|\\p{L}{2}) ){0,9}\\S*\\p{L}{3})|//)[^#/].*");

  /** Three letters, of which no two are the same, are unlike the cells of any maze. */
  private static final Pattern WORD =
      Pattern.compile("(\\p{L})\\1?(?!\\1)(\\p{L})\\2?(?!\\1|\\2)\\p{L}|\\p{IsHan}{2}");

  private Lines() {}

  public static boolean isComment(String line) {
    return COMMENT.matcher(line).matches();
  }

  /** Returns whether the line may only underline a title. */
  public static boolean isRule(String line) {
    return line.matches("\\s*(?:-{3,}|={3,})\\s*");
  }

  public static boolean hasWord(String line) {
    return WORD.matcher(line).find();
  }

  /** Hands on every line. A Markdown fence comes as an empty one. */
  public static void forEach(Source source, Consumer<String> action) {
    for (TextCursor text = source.text(); text.peek() != TextCursor.END; text.read()) {
      StringBuilder line = new StringBuilder();
      while (text.peek() != TextCursor.END && text.peek() != '\n') {
        String piece = text.peekLine(TextCursor.MAX_PEEK);
        text.advance(piece.length());
        if (line.append(piece).length() > MAX_LENGTH) {
          throw text.error(
              "the row has over %s characters; the limit is %s cells"
                  .formatted(MAX_LENGTH, Limits.MAX_SIDE));
        }
      }
      try {
        String whole = line.toString();
        action.accept(whole.startsWith(TextCursor.FENCE) ? "" : whole);
      } catch (InvalidProblemException e) {
        throw text.error(e.getMessage());
      }
    }
  }

  /**
   * Hands on the lines that are no comments and not empty, without their trailing blanks.
   *
   * @param allowsGaps whether other lines may stand between those
   */
  public static void forEachFilled(Source source, boolean allowsGaps, Consumer<String> action) {
    AtomicInteger gap = new AtomicInteger();
    forEach(
        source,
        line -> {
          if (line.isBlank() || isComment(line)) {
            gap.compareAndSet(0, source.text().line());
            if (!line.isBlank()) {
              source.notes().doubtful(source.text().line(), "passed over as a comment");
            }
            return;
          }
          if (gap.get() != 0 && !allowsGaps) {
            throw splitAt(source, gap.get());
          }
          if (gap.get() != 0) {
            source.notes().doubtful(gap.getAndSet(0), "passed over");
          }
          action.accept(line.stripTrailing());
        });
  }

  public static IllegalArgumentException splitAt(Source source, int line) {
    return source.error(
        line, "an empty line or a comment splits the maze; a file holds one maze, so remove it");
  }
}
