package org.tiltyard.bench.internal;

import java.util.List;

/**
 * What a {@link Worker} is asked to do.
 *
 * @param solver the name to show
 * @param ownName the name that the solver gives itself
 * @param target the title of a workload or of a tournament
 * @param mode "cold", "prepared", or one of the constants here
 */
record Order(
    String problem,
    boolean quick,
    long seed,
    List<String> files,
    List<String> plugins,
    String solver,
    String ownName,
    String target,
    String mode) {
  static final String FLOOR = "floor";
  static final String TOURNAMENT = "tournament";

  /** The iterations' times in microseconds, which are none if the mode does not apply. */
  record Timing(List<Double> micros, double bytes, String jmhJson) {}
}
