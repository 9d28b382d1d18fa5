package org.tiltyard.bench.internal.run;

import java.nio.file.Path;
import java.util.List;

/**
 * A solver in the comparison. None of its code runs in this process.
 *
 * @param name the name to show, which no other has
 * @param plugins where it comes from, which is nowhere for a built-in one
 */
record Candidate(String name, String ownName, List<Path> plugins) {}
