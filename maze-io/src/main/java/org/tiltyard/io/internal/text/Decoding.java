package org.tiltyard.io.internal.text;

import com.google.common.base.CharMatcher;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.Charset;
import org.mozilla.universalchardet.UniversalDetector;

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

  /** Returns the encoding of the bytes that the stream has. */
  static Charset charsetOf(InputStream bytes) throws IOException {
    String name = UniversalDetector.detectCharset(bytes);
    if (name != null && !Charset.isSupported(name)) {
      throw new NotText();
    }
    return name == null ? WHEN_UNKNOWN : Charset.forName(name);
  }

  public static String toText(byte[] bytes) throws IOException {
    return CharMatcher.is('\uFEFF')
        .trimLeadingFrom(new String(bytes, charsetOf(new ByteArrayInputStream(bytes))));
  }
}
