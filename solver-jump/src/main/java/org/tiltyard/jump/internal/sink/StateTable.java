package org.tiltyard.jump.internal.sink;

import com.google.common.collect.Lists;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.tiltyard.model.Direction;
import org.tiltyard.model.Tilt;

/**
 * The states in the order in which they were found, which is also the search's queue, and a hash
 * table of their numbers. The states lie in pages, so growing never copies them or holds them
 * twice.
 */
public final class StateTable {
  private static final Direction[] WAYS = Direction.values();
  private static final int PAGE_BITS = 8;
  private static final int IN_PAGE = (1 << PAGE_BITS) - 1;

  /** A slot has a state's number plus 1 in these bits, and eight bits of its hash above them. */
  private static final int NUMBER = (1 << 24) - 1;

  private final int words;
  private long[][] states = new long[1][];

  /** For each state: its parent's number times 8, 4 if a ball fell, and the code of the tilt. */
  private int[][] links = new int[1][];

  private int[] slots = new int[1 << 8];
  private int size;

  public StateTable(long[] start) {
    words = start.length;
    addIfNew(start, 0, Direction.UP, false);
  }

  public int size() {
    return size;
  }

  /** A link takes 4 bytes, and the slots, of which 3/8 to 3/4 are in use, at most 11. */
  public int bytesPerState() {
    return words * Long.BYTES + 4 + 11;
  }

  public void read(int state, long[] into) {
    long[] page = states[state >> PAGE_BITS];
    for (int word = 0; word < words; word++) {
      into[word] = page[(state & IN_PAGE) * words + word];
    }
  }

  /** Returns the bits of the directions that can lead from the state to no new one. */
  public int uselessWays(int state) {
    int link = linkOf(state);
    Direction way = WAYS[link & 3];
    return state == 0 ? 0 : way.bit() | ((link & 4) == 0 ? way.opposite().bit() : 0);
  }

  public void addIfNew(long[] packed, int parent, Direction way, boolean ballFell) {
    long hash = hashOf(packed, 0);
    int slot = firstSlot(hash);
    for (; slots[slot] != 0; slot = (slot + 1) & (slots.length - 1)) {
      // The bits of the hash spare most looks at a state, which would miss the cache.
      if ((slots[slot] & ~NUMBER) == tagOf(hash) && isState((slots[slot] & NUMBER) - 1, packed)) {
        return;
      }
    }
    if ((size & IN_PAGE) == 0) {
      addPage();
    }
    for (int word = 0; word < words; word++) {
      states[size >> PAGE_BITS][(size & IN_PAGE) * words + word] = packed[word];
    }
    links[size >> PAGE_BITS][size & IN_PAGE] =
        parent * 8 + (ballFell ? 4 : 0) + Tilt.toward(way).code();
    slots[slot] = tagOf(hash) | ++size;
    if (size > slots.length / 4 * 3) {
      doubleSlots();
    }
  }

  public List<Direction> planTo(int goal) {
    List<Direction> backward = new ArrayList<>();
    for (int state = goal; state != 0; state = linkOf(state) / 8) {
      backward.add(WAYS[linkOf(state) & 3]);
    }
    return Lists.reverse(backward);
  }

  private int linkOf(int state) {
    return links[state >> PAGE_BITS][state & IN_PAGE];
  }

  private boolean isState(int state, long[] packed) {
    long[] page = states[state >> PAGE_BITS];
    long differences = 0;
    for (int word = 0; word < words; word++) {
      differences |= page[(state & IN_PAGE) * words + word] ^ packed[word];
    }
    return differences == 0;
  }

  private void addPage() {
    int page = size >> PAGE_BITS;
    if (page == states.length) {
      states = Arrays.copyOf(states, 2 * page);
      links = Arrays.copyOf(links, 2 * page);
    }
    states[page] = new long[words << PAGE_BITS];
    links[page] = new int[1 << PAGE_BITS];
  }

  /** The slots are made anew from the states, so the old ones are let go first. */
  private void doubleSlots() {
    int length = 2 * slots.length;
    slots = new int[0];
    slots = new int[length];
    for (int state = 0; state < size; state++) {
      long hash = hashOf(states[state >> PAGE_BITS], (state & IN_PAGE) * words);
      int slot = firstSlot(hash);
      while (slots[slot] != 0) {
        slot = (slot + 1) & (length - 1);
      }
      slots[slot] = tagOf(hash) | (state + 1);
    }
  }

  private long hashOf(long[] array, int offset) {
    long hash = 0;
    for (int word = 0; word < words; word++) {
      hash = (hash ^ array[offset + word]) * 0x9E3779B97F4A7C15L;
      hash ^= hash >>> 32;
    }
    return hash * 0xBF58476D1CE4E5B9L;
  }

  private int firstSlot(long hash) {
    return (int) (hash >>> 32) & (slots.length - 1);
  }

  private static int tagOf(long hash) {
    return (int) (hash >>> 32) & ~NUMBER;
  }
}
