package org.tiltyard.runner.internal.count;

import java.util.ArrayList;
import java.util.List;
import org.tiltyard.runner.internal.Counted;

/** The basic blocks of the solver's own code, numbered as their classes are rewritten. */
final class Blocks {
  private record Block(String file, int line, int length) {}

  private static final List<Block> ALL = new ArrayList<>();

  static {
    ALL.add(new Block("", 0, 0));
  }

  private Blocks() {}

  /** Returns the new block's number. */
  static synchronized int add(String file, int line, int length) {
    Counter.reserve(ALL.size());
    ALL.add(new Block(file, line, length));
    return ALL.size() - 1;
  }

  /**
   * Returns what the last call spent in each block, and apart from that in the library code that it
   * called.
   */
  static synchronized List<Counted.Site> sites() {
    List<Counted.Site> sites = new ArrayList<>();
    for (int number = 0; number < ALL.size(); number++) {
      Block block = ALL.get(number);
      long executions = Counter.executions(number);
      if (executions > 0) {
        sites.add(
            new Counted.Site(
                block.file, block.line, "b" + number, executions, executions * block.length, 0, 0));
      }
      if (Counter.libraryOperations(number) > 0) {
        sites.add(
            new Counted.Site(
                block.file, block.line, "l" + number, 0, Counter.libraryOperations(number), 0, 0));
      }
    }
    return sites;
  }
}
