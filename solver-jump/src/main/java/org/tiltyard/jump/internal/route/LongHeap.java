package org.tiltyard.jump.internal.route;

import com.google.common.primitives.Longs;

/**
 * A binary min-heap of {@code long}s. The JDK's {@code PriorityQueue} would box each value in an
 * object.
 */
public final class LongHeap {
  private long[] items = new long[16];
  private int size;

  public boolean isEmpty() {
    return size == 0;
  }

  public void add(long item) {
    items = Longs.ensureCapacity(items, size + 1, size);
    int place = size++;
    for (; place > 0 && items[(place - 1) / 2] > item; place = (place - 1) / 2) {
      items[place] = items[(place - 1) / 2];
    }
    items[place] = item;
  }

  public long removeLeast() {
    long least = items[0];
    long last = items[--size];
    int place = 0;
    for (int child = 1; child < size; child = 2 * place + 1) {
      child += child + 1 < size && items[child + 1] < items[child] ? 1 : 0;
      if (items[child] >= last) {
        break;
      }
      items[place] = items[child];
      place = child;
    }
    items[place] = last;
    return least;
  }
}
