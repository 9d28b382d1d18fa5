package org.tiltyard.runner.internal;

import java.io.File;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.tiltyard.api.ProblemKind;
import org.tiltyard.model.InvalidProblemException;

/**
 * A command that answers problems.
 *
 * @param plainProblem what a plain program solves; none for our host around a solver, which speaks
 *     {@link Wire}
 * @param slowness how much more time its language gets
 * @param plugins the jars or class folders of a Java submission
 */
public record Program(
    List<String> command,
    Path folder,
    Optional<ProblemKind<?>> plainProblem,
    double slowness,
    List<Path> plugins) {
  /** Returns a program that reads a problem on a line and answers on a line. A shell runs it. */
  public static Program ofCommand(String command, ProblemKind<?> problem) {
    if (ProblemPart.of(Dialect.class, problem).warmUp().isEmpty()) {
      throw new InvalidProblemException(
          "--exec is not for " + problem + "; write that solver in Java");
    }
    List<String> words =
        File.separatorChar == '\\' ? List.of("cmd", "/c", command) : List.of("sh", "-c", command);
    return new Program(words, Path.of("").toAbsolutePath(), Optional.of(problem), 1, List.of());
  }

  boolean hosted() {
    return plainProblem.isEmpty();
  }
}
