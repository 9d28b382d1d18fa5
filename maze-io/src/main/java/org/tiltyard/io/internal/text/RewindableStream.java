package org.tiltyard.io.internal.text;

import static java.util.Objects.requireNonNull;

import com.google.common.primitives.Bytes;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/**
 * A stream that can go back to a mark. Unlike {@link java.io.BufferedInputStream}'s, the mark may
 * be put on a byte that was read a while ago, as a parser that reads ahead needs.
 */
final class RewindableStream extends InputStream {
  static final int MAX_KEPT = 1 << 26;

  /** A regular file is opened again, so nothing of it is kept. */
  private final @Nullable Path file;

  private InputStream in;
  private int maxKept;

  /** The latest bytes, which are those from {@code keptFrom} to {@code keptTo}. */
  private byte[] kept = new byte[0];

  private long keptFrom;
  private long keptTo;
  private long position;
  private long mark;

  RewindableStream(InputStream in, @Nullable Path file) {
    this.in = in;
    this.file = file;
    maxKept = file == null ? MAX_KEPT : 0;
  }

  static RewindableStream open(Path file) throws IOException {
    return new RewindableStream(
        Files.newInputStream(file), Files.isRegularFile(file) ? file : null);
  }

  void markAt(long offset) {
    mark = offset;
  }

  boolean canRewind() {
    return mark >= keptFrom || file != null;
  }

  void rewind() throws IOException {
    position = mark;
    if (mark < keptFrom) {
      in.close();
      in = Files.newInputStream(requireNonNull(file));
      in.skipNBytes(mark);
      keptFrom = mark;
      keptTo = mark;
    }
  }

  /** Says that there will be no more rewinding. */
  void stopKeeping() {
    maxKept = 0;
  }

  @Override
  public int read() throws IOException {
    byte[] one = new byte[1];
    return read(one, 0, 1) < 0 ? -1 : Byte.toUnsignedInt(one[0]);
  }

  @Override
  public int read(byte[] into, int offset, int length) throws IOException {
    if (position < keptTo) {
      int count = (int) Math.min(length, keptTo - position);
      System.arraycopy(kept, (int) (position - keptFrom), into, offset, count);
      position += count;
      return count;
    }
    int count = in.read(into, offset, length);
    if (count > 0) {
      keep(into, offset, count);
      position = keptTo;
    }
    return count;
  }

  private void keep(byte[] bytes, int offset, int count) {
    if (mark > keptFrom) {
      System.arraycopy(kept, (int) (mark - keptFrom), kept, 0, (int) (keptTo - mark));
      keptFrom = mark;
    }
    int length = (int) (keptTo - keptFrom);
    keptTo += count;
    if (length + count > maxKept) {
      kept = new byte[0];
      keptFrom = keptTo;
    } else {
      kept = Bytes.ensureCapacity(kept, length + count, Math.min(length, maxKept - length - count));
      System.arraycopy(bytes, offset, kept, length, count);
    }
  }

  @Override
  public void close() throws IOException {
    in.close();
  }
}
