package org.tiltyard.io.internal.json;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.core.JsonParser;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.Arrays;
import org.tiltyard.model.InvalidProblemException;
import org.tiltyard.model.Tilt;
import org.tiltyard.model.Timeline;

/**
 * Stands between the bytes and Jackson, and takes over where a list of events is written plainly,
 * as in {@code , [12, "left"]}. Events are nearly all of a large file, and as four tokens each they
 * cost Jackson several times as much. Whatever is unusual or wrong is left to Jackson, unread.
 */
final class EventScanner extends InputStream {
  /** An event with more blanks in it than this allows is left to Jackson. */
  private static final int MAX_EVENT = 256;

  private static final int MAX_DIGITS = 18;
  private static final int NO_MATCH = -1;

  // The states, by the lowest five bits of their first letters, which all differ.
  private static final Tilt[] STATES = new Tilt[32];

  /** Each in its quotes, as {@link #sevenBytes} gives them. */
  private static final long[] QUOTED = new long[32];

  private static final int[] LENGTHS = new int[32];

  static {
    for (Tilt tilt : Tilt.values()) {
      byte[] quoted = ("\"" + tilt + "\"").getBytes(UTF_8);
      int letter = quoted[1] & 31;
      STATES[letter] = tilt;
      QUOTED[letter] = sevenBytes(Arrays.copyOf(quoted, 7), 0);
      LENGTHS[letter] = quoted.length;
    }
  }

  private final InputStream in;

  /** Zeros follow the last byte that was read, and end every scan. */
  private final byte[] buffer = new byte[(1 << 16) + MAX_EVENT];

  private int position;
  private int limit;
  private int linesInEvent;

  // Jackson's positions lack what it never saw.
  private long extraBytes;
  private int extraLines;
  private int extraEvents;

  EventScanner(InputStream in) {
    this.in = in;
  }

  /**
   * Adds the plain events that follow the one that the parser has read. Returns whether any did.
   */
  boolean scan(JsonParser json, Timeline.Builder timeline) throws IOException {
    int unused = json.releaseBuffered(OutputStream.nullOutputStream());
    if (unused < 0) {
      return false;
    }
    position -= unused;
    extraBytes -= unused;
    int before = extraEvents;
    try {
      // Filling comes first. A scan that ran into the buffer's end would fail at a new place each
      // time, and each new place makes the JIT compiler start again.
      while ((isCutShort() && fill()) || scanOne(timeline)) {}
    } catch (InvalidProblemException refused) {
      // Jackson meets the same event next, and knows where it is.
    }
    return extraEvents > before;
  }

  /** Returns whether the bytes run out before the next event can end. */
  private boolean isCutShort() {
    if (limit - position >= MAX_EVENT) {
      return false;
    }
    for (int at = position; at < limit; at++) {
      if (buffer[at] == ']') {
        return false;
      }
    }
    return true;
  }

  private boolean scanOne(Timeline.Builder timeline) {
    linesInEvent = 0;
    // The usual spacing is tested in place, since the quick JIT compiler inlines few calls.
    byte[] buffer = this.buffer;
    boolean isUsual =
        buffer[position] == ','
            && buffer[position + 1] == ' '
            && buffer[position + 2] == '['
            && buffer[position + 3] > ' ';
    int firstDigit = isUsual ? position + 3 : after('[', after(',', position));
    if (firstDigit == NO_MATCH) {
      return false;
    }
    int at = firstDigit;
    long time = 0;
    for (; buffer[at] >= '0' && buffer[at] <= '9'; at++) {
      time = 10 * time + (buffer[at] - '0');
    }
    boolean isNumber = at > firstDigit && at - firstDigit <= MAX_DIGITS;
    at =
        buffer[at] == ',' && buffer[at + 1] == ' ' && buffer[at + 2] == '"'
            ? at + 2
            : after(',', at);
    if (!isNumber || at == NO_MATCH) {
      return false;
    }
    int letter = buffer[at + 1] & 31;
    int length = LENGTHS[letter];
    // The states come at random, so a comparison that branches on their letters would mispredict.
    if (length == 0
        || (sevenBytes(buffer, at) & ((1L << (Byte.SIZE * length)) - 1)) != QUOTED[letter]) {
      return false;
    }
    int close = buffer[at + length] == ']' ? at + length : skipBlanks(at + length);
    if (buffer[close] != ']') {
      return false;
    }
    timeline.at(time, STATES[letter]);
    extraBytes += close + 1 - position;
    extraLines += linesInEvent;
    extraEvents++;
    position = close + 1;
    return true;
  }

  /** Packs bytes into a number, the first in the lowest place. */
  private static long sevenBytes(byte[] bytes, int from) {
    return (bytes[from] & 0xFFL)
        | (bytes[from + 1] & 0xFFL) << 8
        | (bytes[from + 2] & 0xFFL) << 16
        | (bytes[from + 3] & 0xFFL) << 24
        | (bytes[from + 4] & 0xFFL) << 32
        | (bytes[from + 5] & 0xFFL) << 40
        | (bytes[from + 6] & 0xFFL) << 48;
  }

  /** Returns where the next value is, if that mark comes first. */
  private int after(char mark, int from) {
    if (from == NO_MATCH) {
      return NO_MATCH;
    }
    int at = skipBlanks(from);
    return buffer[at] == mark ? skipBlanks(at + 1) : NO_MATCH;
  }

  private int skipBlanks(int from) {
    int at = buffer[from] == ' ' ? from + 1 : from;
    return buffer[at] > ' ' ? at : skipManyBlanks(at);
  }

  private int skipManyBlanks(int from) {
    for (int at = from; ; at++) {
      if (buffer[at] == '\n') {
        linesInEvent++;
      } else if (buffer[at] != ' '
          && buffer[at] != '\t'
          && !(buffer[at] == '\r' && buffer[at + 1] == '\n')) {
        return at;
      }
    }
  }

  /** Keeps the unread bytes, and adds more. Returns false at the end. */
  private boolean fill() throws IOException {
    System.arraycopy(buffer, position, buffer, 0, limit - position);
    limit -= position;
    position = 0;
    int count = in.read(buffer, limit, buffer.length - MAX_EVENT - limit);
    limit += Math.max(count, 0);
    Arrays.fill(buffer, limit, limit + MAX_EVENT, (byte) 0);
    return count > 0;
  }

  @Override
  public int read(byte[] into, int offset, int length) throws IOException {
    if (position == limit && !fill()) {
      return -1;
    }
    int count = Math.min(length, limit - position);
    System.arraycopy(buffer, position, into, offset, count);
    position += count;
    return count;
  }

  @Override
  public int read() throws IOException {
    return position < limit || fill() ? Byte.toUnsignedInt(buffer[position++]) : -1;
  }

  long extraBytes() {
    return extraBytes;
  }

  int extraLines() {
    return extraLines;
  }

  /** Returns how many events of the current list Jackson has not seen. */
  int extraEvents() {
    return extraEvents;
  }

  void beginList() {
    extraEvents = 0;
  }
}
