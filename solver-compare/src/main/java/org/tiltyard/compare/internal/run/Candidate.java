package org.tiltyard.compare.internal.run;

import java.nio.file.Path;
import java.util.List;
import org.tiltyard.runner.internal.process.Program;

/**
 * A solver in the comparison. None of its code runs in this process.
 *
 * @param name the name to show, which no other has
 * @param isOwn whether the user brought it
 * @param place its number among the problem's solvers in the program that counts it
 */
record Candidate(String name, String ownName, Program program, boolean isOwn, int place) {
  /** Returns where JMH finds it, which is nowhere for a built-in one. */
  List<Path> plugins() {
    return program.plugins();
  }

  boolean isJava() {
    return program.kind() == Program.Kind.JAVA;
  }
}
