package org.tiltyard.runner.internal.problem;

import java.util.Optional;
import java.util.ServiceLoader;
import org.tiltyard.api.ProblemKind;
import org.tiltyard.model.InvalidProblemException;

/**
 * What one problem gives one tool. Each kind of part has a file in {@code META-INF/services} that
 * lists the problems' classes, so no tool names a problem.
 */
public interface ProblemPart {
  ProblemKind<?> kind();

  /** Returns none if that problem gives no part of that type. */
  static <T extends ProblemPart> Optional<T> find(Class<T> type, ProblemKind<?> problem) {
    for (T part : ServiceLoader.load(type, type.getClassLoader())) {
      if (part.kind() == problem) {
        return Optional.of(part);
      }
    }
    return Optional.empty();
  }

  /** Takes what cannot be done without the part, such as "judged". */
  static <T extends ProblemPart> T require(Class<T> type, ProblemKind<?> problem, String done) {
    return find(type, problem)
        .orElseThrow(
            () -> new InvalidProblemException("solvers for " + problem + " cannot be " + done));
  }
}
