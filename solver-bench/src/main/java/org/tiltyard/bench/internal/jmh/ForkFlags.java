package org.tiltyard.bench.internal.jmh;

import java.util.List;

/** The options of every timed JVM. */
public final class ForkFlags {
  static final String MIN_HEAP = "-Xms128m";
  static final String MAX_HEAP = "-Xmx512m";

  /** Otherwise the first touch of each heap page is charged to whichever solver allocates. */
  static final String PRE_TOUCH = "-XX:+AlwaysPreTouch";

  public static final List<String> ALL = List.of(MIN_HEAP, MAX_HEAP, PRE_TOUCH);

  private ForkFlags() {}
}
