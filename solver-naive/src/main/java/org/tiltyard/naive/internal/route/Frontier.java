package org.tiltyard.naive.internal.route;

import java.util.PriorityQueue;
import java.util.Queue;

/** The priority queue of states that wait to be expanded. The lowest priority leaves first. */
final class Frontier {
  /**
   * A state with the cost that it had when it was added. If a cheaper path to the state is found
   * later, the entry is stale.
   */
  record Entry(int state, long cost, long priority) implements Comparable<Entry> {
    /**
     * Between equal priorities the higher cost goes first, because in A* that state has the smaller
     * estimate left.
     */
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

  /**
   * Returns whether no state is waiting, after it has dropped the stale entries at the head of the
   * queue. Stale entries arise because the JDK's queue cannot lower an entry's priority, so a
   * cheaper path adds a second entry.
   */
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
