package org.tiltyard.io;

import com.google.errorprone.annotations.CanIgnoreReturnValue;
import java.io.IOException;
import java.io.InputStream;
import java.io.Reader;
import java.io.StringReader;
import java.io.UncheckedIOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.tiltyard.io.internal.Encodings;

/**
 * A file or stream of text, in UTF-8, UTF-16 or Windows-1252, with any line ends. It is read once,
 * a little at a time, so it may be larger than memory.
 */
public final class TextInput implements AutoCloseable {
  static final int END = -1;
  private static final int BUFFER_SIZE = 1 << 16;
  private static final int SAMPLE_SIZE = 64;
  static final String FENCE = "```";
  private static final Pattern REMARK = Pattern.compile(FENCE + "\\w*\\s*|//.*|# +\\p{L}{2}[^=]*");

  private final String name;
  private final Reader reader;
  private final char[] buffer = new char[BUFFER_SIZE];
  private int position;
  private int limit;
  private int line = 1;
  private boolean ended;

  private TextInput(String name, Reader reader) {
    this.name = name;
    this.reader = reader;
  }

  /** Opens a file. Messages call it by this path. */
  public static TextInput open(Path file) {
    if (Files.isDirectory(file)) {
      throw new InputException(file.toString(), "this is a folder; name a file in it");
    }
    try {
      return of(file.toString(), Files.newInputStream(file));
    } catch (IOException e) {
      throw unreadable(file.toString(), e);
    }
  }

  /** Wraps a stream. Messages call it by that name. */
  public static TextInput of(String name, InputStream bytes) {
    try {
      return new TextInput(name, new CleanReader(Encodings.decode(bytes)));
    } catch (IOException e) {
      throw unreadable(name, e);
    }
  }

  /** Wraps a text. Messages call it by that name. */
  public static TextInput of(String name, String text) {
    return new TextInput(name, new CleanReader(new StringReader(text)));
  }

  String name() {
    return name;
  }

  /** Returns the number, from 1, of the line that the next character is on. */
  int line() {
    return line;
  }

  InputException error(int lineNumber, @Nullable String fault) {
    return new InputException(name + ", line " + lineNumber, fault);
  }

  /** Moves past white space, comments and a Markdown fence, and refuses what is not text. */
  void skipToContent() {
    while (peek() != END && (Character.isWhitespace(peek()) || skipRemark())) {
      read();
    }
    if (peek() == END) {
      throw new InputException(name, "the input is empty; check that it was saved or piped");
    }
    for (int at = position; at < Math.min(limit, position + SAMPLE_SIZE); at++) {
      if (buffer[at] < ' ' && !Character.isWhitespace(buffer[at])) {
        throw new InputException(
            name, "this is a binary file; save it as plain text, such as JSON or CSV");
      }
    }
  }

  /** Skips the rest of the line if it is a comment or a Markdown fence. Returns whether it was. */
  private boolean skipRemark() {
    boolean remark = "#/`".indexOf(peek()) >= 0 && REMARK.matcher(peekLine(SAMPLE_SIZE)).matches();
    if (remark) {
      skipRestOfLine();
    }
    return remark;
  }

  int peek() {
    return position < limit ? buffer[position] : peek(0);
  }

  /** Returns the character that far past the next one, or {@link #END}. */
  int peek(int ahead) {
    while (position + ahead >= limit) {
      if (!fill()) {
        return END;
      }
    }
    return buffer[position + ahead];
  }

  /** Returns up to that many coming characters of this line, and leaves them unread. */
  String peekLine(int maxLength) {
    return peekUntil('\n', maxLength);
  }

  /** Returns up to that many coming characters, over any lines, and leaves them unread. */
  String peekText(int maxLength) {
    int length = peek(maxLength - 1) == END ? limit - position : maxLength;
    return new String(buffer, position, length);
  }

  /**
   * Returns the coming characters before that one, as many as the buffer holds, and leaves them
   * unread.
   */
  String peekUntil(char stop) {
    return peekUntil(stop, BUFFER_SIZE - 1);
  }

  private String peekUntil(char stop, int maxLength) {
    int length = 0;
    while (length < maxLength && peek(length) != END && peek(length) != stop) {
      // What is in the buffer already needs none of those checks.
      int end = Math.min(maxLength, limit - position);
      do {
        length++;
      } while (length < end && buffer[position + length] != stop);
    }
    return new String(buffer, position, length);
  }

  @CanIgnoreReturnValue
  int read() {
    int next = peek();
    if (next != END) {
      position++;
      line += next == '\n' ? 1 : 0;
    }
    return next;
  }

  /** Skips characters that have been peeked at, within one line. */
  void skip(int count) {
    position += count;
  }

  /** Skips to the line's end, and leaves that unread. */
  void skipRestOfLine() {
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
      throw unreadable(name, e);
    }
  }

  private static InputException unreadable(String name, IOException cause) {
    if (cause instanceof NoSuchFileException) {
      return new InputException(name, "there is no such file; check the path");
    }
    String reason = cause instanceof AccessDeniedException ? "no permission" : cause.getMessage();
    return new InputException(name, "it cannot be read (" + reason + ")");
  }

  @Override
  public void close() {
    try {
      reader.close();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
