package org.tiltyard.io.internal.text;

import com.google.common.base.CharMatcher;
import java.io.IOException;
import java.io.Reader;

/**
 * Takes out what editors and web pages leave in text: every line ends in LF, every blank is a plain
 * space, and invisible marks are gone.
 */
public final class CleanReader extends Reader {
  private static final CharMatcher INVISIBLE = CharMatcher.anyOf("\uFEFF\u200B\u2060\u001A\uFE0F");
  private static final CharMatcher ODD_BLANK = CharMatcher.anyOf("\u00A0\u2009\u202F\f");

  private final Reader raw;
  private boolean afterReturn;

  CleanReader(Reader raw) {
    this.raw = raw;
  }

  /** Cleans a text that has not been through such a reader. */
  public static String clean(String text) {
    if (CharMatcher.ascii().matchesAllOf(text)) {
      return text;
    }
    StringBuilder clean = new StringBuilder();
    INVISIBLE.removeFrom(text).chars().forEach(next -> clean.append(plain((char) next)));
    return clean.toString();
  }

  @Override
  public int read(char[] buffer, int offset, int length) throws IOException {
    int kept = offset;
    while (kept == offset && length > 0) {
      int count = raw.read(buffer, offset, length);
      if (count < 0) {
        return -1;
      }
      for (int at = offset; at < offset + count; at++) {
        char next = buffer[at];
        if (next >= ' ' && next <= '~') {
          buffer[kept++] = next;
        } else if (next == '\0' || next == '\uFFFD') {
          throw new Decoding.NotText();
        } else if (!(next == '\n' && afterReturn) && !INVISIBLE.matches(next)) {
          buffer[kept++] = plain(next);
        }
        afterReturn = next == '\r';
      }
    }
    return kept - offset;
  }

  private static char plain(char next) {
    if (next >= '\uFF01' && next <= '\uFF5E') {
      // East Asian keyboards type ASCII at full width.
      return (char) (next - '\uFF01' + '!');
    }
    return next == '\r' ? '\n' : ODD_BLANK.matches(next) ? ' ' : next;
  }

  @Override
  public void close() throws IOException {
    raw.close();
  }
}
