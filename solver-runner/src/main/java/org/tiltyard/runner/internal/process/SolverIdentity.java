package org.tiltyard.runner.internal.process;

import java.nio.file.Path;
import java.util.Optional;
import org.tiltyard.api.ProblemKind;
import org.tiltyard.api.internal.function.PlainFunction;

/**
 * Which solver is meant. It is resolved once, and every command and child process is handed it.
 *
 * @param name what users see and choose it by, which no other solver of the problem has
 * @param ownName what the solver calls itself
 * @param origin the file or folder that the user gave; none for a built-in solver or a command
 * @param key what its program knows it by: a class's name, or a file's
 */
public record SolverIdentity(
    ProblemKind<?> problem,
    String name,
    String ownName,
    Optional<Path> origin,
    Program program,
    String key) {
  /** Returns a solver that has only its own name so far. */
  public static SolverIdentity of(
      ProblemKind<?> problem, String ownName, Program program, String key) {
    return new SolverIdentity(problem, ownName, ownName, Optional.empty(), program, key);
  }

  public SolverIdentity named(String newName, Optional<Path> newOrigin) {
    return new SolverIdentity(problem, newName, ownName, newOrigin, program, key);
  }

  public boolean isJava() {
    return program.kind() == Program.Kind.JAVA;
  }

  /** Returns whether it is a Java method that implements none of our interfaces. */
  public boolean isJavaFunction() {
    return isJava() && key.startsWith(PlainFunction.PACKAGE + ".");
  }

  public boolean isBuiltIn() {
    return isJava() && program.plugin().isEmpty();
  }
}
