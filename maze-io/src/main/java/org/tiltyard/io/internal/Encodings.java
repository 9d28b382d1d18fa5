package org.tiltyard.io.internal;

import static java.nio.charset.StandardCharsets.UTF_16BE;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.base.CharMatcher;
import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.Reader;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;

/** Tells a file's encoding from its first bytes. */
public final class Encodings {
  private static final int SAMPLE_BYTES = 8192;

  private Encodings() {}

  /** Reads a whole file, without its byte order mark. */
  public static String readString(Path file) throws IOException {
    return toText(Files.readAllBytes(file));
  }

  public static String toText(byte[] bytes) {
    return CharMatcher.is('\uFEFF').trimLeadingFrom(new String(bytes, charsetOf(bytes)));
  }

  public static Reader decode(InputStream bytes) throws IOException {
    BufferedInputStream input = new BufferedInputStream(bytes);
    input.mark(SAMPLE_BYTES);
    byte[] sample = new byte[SAMPLE_BYTES];
    // Two bytes, then only what is there already: a pipe's writer may be waiting for our answer.
    int length = input.readNBytes(sample, 0, 2);
    input.reset();
    length = Math.max(length, input.read(sample));
    input.reset();
    return new InputStreamReader(input, charsetOf(Arrays.copyOf(sample, length)));
  }

  private static Charset charsetOf(byte[] sample) {
    if (sample.length >= 2) {
      int firstTwo = ByteBuffer.wrap(sample).getChar();
      // A byte order mark, or else an ASCII character with its empty other half.
      if (firstTwo == 0xFFFE || (sample[0] > 0 && sample[1] == 0)) {
        return UTF_16LE;
      }
      if (firstTwo == 0xFEFF || (sample[0] == 0 && sample[1] > 0)) {
        return UTF_16BE;
      }
    }
    CharBuffer decoded = CharBuffer.allocate(sample.length);
    boolean invalid = UTF_8.newDecoder().decode(ByteBuffer.wrap(sample), decoded, false).isError();
    return invalid ? Charset.forName("windows-1252") : UTF_8;
  }
}
