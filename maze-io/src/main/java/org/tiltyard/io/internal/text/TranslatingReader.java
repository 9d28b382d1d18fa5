package org.tiltyard.io.internal.text;

import java.io.Reader;

/**
 * A reader whose text is made from a {@link TextCursor} piece by piece, keeping its line numbers.
 */
public abstract class TranslatingReader extends Reader {
  private static final int CHUNK = 2048;

  protected final TextCursor input;
  protected final StringBuilder output = new StringBuilder();
  private int delivered;

  protected TranslatingReader(TextCursor input) {
    this.input = input;
  }

  /** Reads a little input and appends its translation. Returns false at the end. */
  protected abstract boolean translateSome();

  @Override
  public int read(char[] buffer, int offset, int length) {
    if (delivered == output.length()) {
      output.setLength(0);
      delivered = 0;
      boolean more = true;
      while (more && output.length() < CHUNK) {
        more = translateSome();
      }
      if (output.isEmpty()) {
        return -1;
      }
    }
    int count = Math.min(length, output.length() - delivered);
    output.getChars(delivered, delivered + count, buffer, offset);
    delivered += count;
    return count;
  }

  @Override
  public void close() {}
}
