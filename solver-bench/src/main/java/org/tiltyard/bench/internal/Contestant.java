package org.tiltyard.bench.internal;

import java.nio.file.Path;
import java.util.List;

/**
 * A solver in the comparison. None of its code runs in this process.
 *
 * @param name the name to show, which no other has
 * @param plugins where it comes from, which is nowhere for a built-in one
 */
record Contestant(String name, String ownName, List<Path> plugins) {
  static final Contestant NONE = new Contestant(Order.FLOOR, "", List.of());
}
