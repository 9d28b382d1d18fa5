package org.tiltyard.io.internal.text;

import com.google.common.io.CharStreams;
import java.io.IOException;
import java.io.InputStream;
import java.io.Reader;
import java.nio.charset.Charset;
import org.mozilla.universalchardet.ReaderFactory;

/** Turns bytes into text, through juniversalchardet. */
public final class Decoding {
  /** The bytes are no text, or none that can be decoded. */
  static final class NotText extends IOException {
    private static final long serialVersionUID = 1L;

    NotText() {
      super("this is a binary file, or its encoding cannot be told; save it as UTF-8 text");
    }
  }

  private static final Charset WHEN_UNKNOWN = Charset.forName("windows-1252");

  private Decoding() {}

  private static Reader of(byte[] bytes) throws IOException {
    try {
      return ReaderFactory.createBufferedReader(bytes, WHEN_UNKNOWN);
    } catch (IllegalArgumentException unsupportedCharset) {
      throw new NotText();
    }
  }

  public static String toText(byte[] bytes) throws IOException {
    return CharStreams.toString(of(bytes));
  }

  /** The library takes whole arrays, so a stream goes to it in parts. */
  static Reader of(InputStream bytes) {
    return new Reader() {
      private Reader part = Reader.nullReader();

      @Override
      public int read(char[] into, int offset, int length) throws IOException {
        int count = part.read(into, offset, length);
        if (count < 0) {
          part = of(StreamParts.next(bytes));
          count = part.read(into, offset, length);
        }
        return count;
      }

      @Override
      public void close() {}
    };
  }
}
