package org.tiltyard.io.internal.text;

import com.google.common.primitives.Bytes;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.Arrays;

/** Cuts a stream where it can be cut, so that reading never waits for more than has arrived. */
final class StreamParts {
  private static final int BLOCK = 1 << 20;
  private static final int MAX_PART = 100 << 20;

  private StreamParts() {}

  /** Returns the next part, which is empty at the end. */
  static byte[] next(InputStream bytes) throws IOException {
    ByteArrayOutputStream part = new ByteArrayOutputStream();
    byte[] block = new byte[BLOCK];
    boolean hasZero = false;
    for (int count = bytes.read(block); count > 0; count = bytes.read(block)) {
      part.write(block, 0, count);
      hasZero |= Bytes.contains(Arrays.copyOf(block, count), (byte) 0);
      // A line end, a digit or a comma is a whole character, except in text with zero bytes.
      if (!hasZero && block[count - 1] >= '\n' && block[count - 1] < '@') {
        break;
      }
      if (part.size() > MAX_PART) {
        throw new IOException(
            "it is past the limit of 100 MB for one line or for UTF-16; save it as UTF-8");
      }
    }
    return part.toByteArray();
  }
}
