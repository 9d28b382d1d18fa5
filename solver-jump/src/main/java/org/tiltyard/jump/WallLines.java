package org.tiltyard.jump;

import java.util.Arrays;

/**
 * The walls across each row, or across each column. A cell's bit is set if a wall follows it, so a
 * run is the distance to the nearest set bit, which the processor counts in one instruction.
 *
 * <p>A line is at most 64 words of 64 bits. One more word, the summary, marks the words that have a
 * wall, so even the longest run takes three loads.
 */
final class WallLines {
  static final int MAX_LENGTH = Long.SIZE * Long.SIZE;

  /** Word 0 of every line, then word 1 of every line: the order in which columns are filled. */
  private final long[] words;

  private final long[] summaries;

  WallLines(int lines, int length) {
    words = new long[lines * (1 + (length + Long.SIZE - 1) / Long.SIZE)];
    // Word -1 holds the wall before each line's first cell, so that every search finds one.
    Arrays.fill(words, 0, lines, Long.MIN_VALUE);
    summaries = new long[lines];
  }

  /** Adds the walls of eight cells, from a position that is a multiple of eight. */
  void addEight(int line, int position, int walls) {
    // Java shifts a long by the distance modulo 64, here and below.
    words[indexOf(line, position >> 6)] |= (long) walls << position;
  }

  /** Ends the building. */
  void summarise() {
    for (int word = 0; word < words.length / summaries.length - 1; word++) {
      for (int line = 0; line < summaries.length; line++) {
        summaries[line] |= (Long.signum(words[indexOf(line, word)]) & 1L) << word;
      }
    }
  }

  /**
   * Returns the steps from a position to the next wall.
   *
   * @param ifBackward all ones to go toward position 0, and otherwise 0
   */
  int run(int line, int position, long ifBackward) {
    int word = position >> 6;
    long walls = words[indexOf(line, word)] & ((-1L << position) ^ ifBackward);
    if (walls == 0) {
      long furtherWords = ((-2L - ifBackward) << word) ^ ifBackward;
      word = nearestBit(summaries[line] & furtherWords, ifBackward);
      walls = words[indexOf(line, word)];
    }
    // Going backward, the ball stops one cell past the one that the wall follows.
    return (word * Long.SIZE + nearestBit(walls, ifBackward) - position) ^ (int) ifBackward;
  }

  private int indexOf(int line, int word) {
    return (word + 1) * summaries.length + line;
  }

  /** Returns the lowest set bit, or going backward the highest. If there is none it returns -1. */
  private static int nearestBit(long bits, long ifBackward) {
    return Long.SIZE - 1 - Long.numberOfLeadingZeros(bits & (-bits | ifBackward));
  }
}
