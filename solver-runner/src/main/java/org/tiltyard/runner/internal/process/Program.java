package org.tiltyard.runner.internal.process;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.tiltyard.api.ProblemKind;

/**
 * A command that answers problems.
 *
 * @param firstQuestion for a plain program; none for our host, which speaks {@link HostMessages}
 * @param slowness how much more time its language gets
 * @param plugins the jars or class folders of a Java submission
 */
public record Program(
    List<String> command,
    Path folder,
    Optional<FirstQuestion> firstQuestion,
    double slowness,
    List<Path> plugins) {
  /** A plain program cannot say that it is ready, so it is asked this tiny problem first. */
  public record FirstQuestion(ProblemKind<?> problem, String line, String solverName) {}

  public boolean hosted() {
    return firstQuestion.isEmpty();
  }
}
