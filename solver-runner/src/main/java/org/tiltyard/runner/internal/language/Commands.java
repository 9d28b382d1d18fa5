package org.tiltyard.runner.internal.language;

import com.google.common.base.Splitter;

/**
 * An assignment's own way to build and run a submission, in any language. Both are commands for the
 * system's shell, run in the folder of the submission's files.
 *
 * @param build empty if there is nothing to build
 */
public record Commands(String build, String run) {
  /** Returns the program that the first of the commands begins with. */
  public String firstProgram() {
    return Splitter.on(' ').splitToList((build.isBlank() ? run : build).strip()).get(0);
  }
}
