package org.tiltyard.reference;

import java.util.Arrays;

/** A priority queue for Dijkstra's algorithm with small whole costs: a ring of stacks of ints. */
final class BucketQueue {
  private final int[][] buckets;
  private final int[] counts;
  private int nearest;
  private int size;

  /** Takes a bound that every cost is below. */
  BucketQueue(int costBound) {
    buckets = new int[costBound][0];
    counts = new int[costBound];
  }

  boolean isEmpty() {
    return size == 0;
  }

  /** Adds an item that is that much farther than the one last removed. */
  void add(int item, int cost) {
    int bucket = (nearest + cost) % buckets.length;
    if (counts[bucket] == buckets[bucket].length) {
      buckets[bucket] = Arrays.copyOf(buckets[bucket], 2 * counts[bucket] + 16);
    }
    buckets[bucket][counts[bucket]++] = item;
    size++;
  }

  int removeNearest() {
    while (counts[nearest] == 0) {
      nearest = (nearest + 1) % buckets.length;
    }
    size--;
    return buckets[nearest][--counts[nearest]];
  }
}
