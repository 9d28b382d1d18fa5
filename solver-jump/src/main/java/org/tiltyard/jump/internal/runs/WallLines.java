package org.tiltyard.jump.internal.runs;

/**
 * The walls across each row, or across each column. A cell's bit is set if a wall follows it, so a
 * run is the distance to the nearest set bit, which the processor counts in one instruction.
 *
 * <p>A line is at most 64 words of 64 bits. One more word, the summary, marks the words that have a
 * wall, so even the longest run takes three loads.
 */
final class WallLines {
  /**
   * Holds word 0 of every line, then word 1 of every line, and so on, because the columns are
   * filled in that order.
   */
  private final long[] words;

  private final long[] summaries;

  WallLines(int lines, int length) {
    words = new long[lines * ((length + Long.SIZE - 1) / Long.SIZE)];
    summaries = new long[lines];
  }

  /** Adds the walls of eight cells, from a position that is a multiple of eight. */
  void addEight(int line, int position, int walls) {
    // Java shifts a long by the distance modulo 64, here and below.
    words[indexOf(line, position >> 6)] |= (long) walls << position;
  }

  /** Computes the summaries. Call it once, after the last wall has been added. */
  void summarise() {
    for (int word = 0; word < words.length / summaries.length; word++) {
      for (int line = 0; line < summaries.length; line++) {
        summaries[line] |= (Long.signum(words[indexOf(line, word)]) & 1L) << word;
      }
    }
  }

  int runForward(int line, int position) {
    int word = position >> 6;
    long walls = words[indexOf(line, word)] & (-1L << position);
    if (walls == 0) {
      // A later word always has a wall, because a wall follows the line's last cell.
      word = Long.numberOfTrailingZeros(summaries[line] & (-2L << word));
      walls = words[indexOf(line, word)];
    }
    return word * Long.SIZE + Long.numberOfTrailingZeros(walls) - position;
  }

  int runBackward(int line, int position) {
    int word = position >> 6;
    long walls = words[indexOf(line, word)] & ~(-1L << position);
    if (walls == 0) {
      long earlierWords = summaries[line] & ~(-1L << word);
      if (earlierWords == 0) {
        return position;
      }
      word = highestBit(earlierWords);
      walls = words[indexOf(line, word)];
    }
    return position - (word * Long.SIZE + highestBit(walls) + 1);
  }

  private int indexOf(int line, int word) {
    return word * summaries.length + line;
  }

  private static int highestBit(long bits) {
    return Long.SIZE - 1 - Long.numberOfLeadingZeros(bits);
  }
}
