package org.tiltyard.bench.internal.jmh;

import java.util.List;

/** The options of every timed JVM. */
public final class ForkFlags {
  static final String MIN_HEAP = "-Xms128m";
  static final String MAX_HEAP = "-Xmx512m";

  /**
   * Touches every heap page at start-up. Otherwise the cost of a page's first use would be charged
   * to whichever solver allocates there.
   */
  static final String PRE_TOUCH = "-XX:+AlwaysPreTouch";

  public static final List<String> ALL = List.of(MIN_HEAP, MAX_HEAP, PRE_TOUCH);

  private ForkFlags() {}
}
