package org.tiltyard.api;

import java.nio.file.Path;
import java.util.Optional;

/**
 * Something that {@link Solvers} could not load.
 *
 * @param plugin the jar or folder, or none for the class path
 * @param solverThrew whether a solver's own code threw, as opposed to a missing or damaged file
 * @param explanation the cause and the likely fix
 */
public record LoadFailure(Optional<Path> plugin, boolean solverThrew, String explanation) {
  /** Returns the place and the explanation, as a warning shows them. */
  @Override
  public String toString() {
    return plugin.map(path -> "plug-in " + path).orElse("class path") + ": " + explanation;
  }
}
