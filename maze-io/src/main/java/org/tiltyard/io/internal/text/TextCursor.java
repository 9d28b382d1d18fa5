package org.tiltyard.io.internal.text;

import com.google.errorprone.annotations.CanIgnoreReturnValue;
import java.io.IOException;
import java.io.Reader;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The characters of a {@link Source}, with a look ahead and the number of the line. */
public final class TextCursor extends Reader {
  public static final int END = -1;
  public static final String FENCE = "```";

  /** The farthest that one can look ahead. */
  public static final int MAX_PEEK = 1 << 16;

  private static final Pattern REMARK = Pattern.compile(FENCE + "\\w*\\s*|//.*|# +\\p{L}{2}[^=]*");

  private final Source source;
  private final Reader reader;
  private final char[] buffer = new char[MAX_PEEK + 1];
  private int position;
  private int limit;
  private int line;
  private boolean ended;

  TextCursor(Source source, Reader reader, int firstLine) {
    this.source = source;
    this.reader = reader;
    line = firstLine;
  }

  /** Returns the number, from 1, of the line that the next character is on. */
  public int line() {
    return line;
  }

  /** Returns a refusal that names this line. */
  public IllegalArgumentException error(@Nullable String fault) {
    return source.error(line, fault);
  }

  /** Moves past white space, comments and a Markdown fence, and refuses an input with no more. */
  public void skipToContent() {
    while (peek() != END && (Character.isWhitespace(peek()) || skipRemark())) {
      read();
    }
    if (peek() == END) {
      throw source.error("the input is empty; check that it was saved or piped");
    }
  }

  /**
   * Moves past empty lines and a Markdown fence, and refuses an input with no more. A line of
   * blanks may be a maze's row, and stays.
   */
  public void skipEmptyLines() {
    while (peek() == '\n' || peekLine(FENCE.length()).equals(FENCE)) {
      skipRestOfLine();
      read();
    }
    if (peekLines().isBlank() && peek(MAX_PEEK - 1) == END) {
      skipToContent();
    }
  }

  public Notes notes() {
    return source.notes();
  }

  /** Skips the rest of the line if it is a comment or a Markdown fence. Returns whether it was. */
  private boolean skipRemark() {
    boolean remark = "#/`".indexOf(peek()) >= 0 && REMARK.matcher(peekLine(64)).matches();
    if (remark) {
      skipRestOfLine();
    }
    return remark;
  }

  public int peek() {
    return position < limit ? buffer[position] : peek(0);
  }

  /** Returns the character that far past the next one, or {@link #END}. */
  public int peek(int ahead) {
    while (position + ahead >= limit) {
      if (!fill()) {
        return END;
      }
    }
    return buffer[position + ahead];
  }

  /** Returns up to that many coming characters of this line, and leaves them unread. */
  public String peekLine(int maxLength) {
    int length = 0;
    while (length < maxLength && peek(length) != END && peek(length) != '\n') {
      // What is in the buffer already needs none of those checks.
      int end = Math.min(maxLength, limit - position);
      do {
        length++;
      } while (length < end && buffer[position + length] != '\n');
    }
    return new String(buffer, position, length);
  }

  /** Returns the coming lines, as far as one can look. Only a first line may be cut short. */
  public String peekLines() {
    boolean isAll = peek(MAX_PEEK - 1) == END;
    String text = new String(buffer, position, isAll ? limit - position : MAX_PEEK);
    return isAll || text.indexOf('\n') < 0 ? text : text.substring(0, text.lastIndexOf('\n'));
  }

  @Override
  @CanIgnoreReturnValue
  public int read() {
    int next = peek();
    if (next != END) {
      position++;
      line += next == '\n' ? 1 : 0;
    }
    return next;
  }

  @Override
  public int read(char[] into, int offset, int length) {
    int count = 0;
    for (; count < length && peek() != END; count++) {
      into[offset + count] = (char) read();
    }
    return count == 0 && length > 0 ? END : count;
  }

  @Override
  public void close() {}

  /** Moves past characters that have been peeked at, within one line. */
  public void advance(int count) {
    position += count;
  }

  /** Skips to the line's end, and leaves that unread. */
  public void skipRestOfLine() {
    while (peek() != END && peek() != '\n') {
      read();
    }
  }

  private boolean fill() {
    System.arraycopy(buffer, position, buffer, 0, limit - position);
    limit -= position;
    position = 0;
    try {
      int count = ended ? END : reader.read(buffer, limit, buffer.length - limit);
      ended = count == END;
      limit += Math.max(count, 0);
      return !ended;
    } catch (IOException e) {
      throw source.unreadable(e);
    }
  }
}
