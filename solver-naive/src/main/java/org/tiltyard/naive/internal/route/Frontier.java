package org.tiltyard.naive.internal.route;

import java.util.PriorityQueue;
import java.util.Queue;

/** The states that wait to be expanded, the lowest priority first. */
final class Frontier {
  /**
   * A state with the cost that it had when it was added. If a cheaper way is found later, the entry
   * is stale.
   */
  record Entry(int state, long cost, long priority) implements Comparable<Entry> {
    /** Of two that tie, the one that has come farther is nearer to a goal. */
    @Override
    public int compareTo(Entry other) {
      return priority != other.priority
          ? Long.compare(priority, other.priority)
          : Long.compare(other.cost, cost);
    }
  }

  private final SearchTree tree;
  private final Queue<Entry> entries = new PriorityQueue<>();

  Frontier(SearchTree tree) {
    this.tree = tree;
  }

  void add(int state, long priority) {
    entries.add(new Entry(state, tree.cost(state), priority));
  }

  /** Drops stale entries, since the JDK's queue cannot lower a priority. */
  boolean isEmpty() {
    while (!entries.isEmpty() && entries.element().cost() > tree.cost(entries.element().state())) {
      entries.remove();
    }
    return entries.isEmpty();
  }

  long lowestPriority() {
    return entries.element().priority();
  }

  int remove() {
    return entries.remove().state();
  }
}
