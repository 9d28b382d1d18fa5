package org.tiltyard.runner.internal.catalog;

import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import org.tiltyard.runner.internal.Fault;
import org.tiltyard.runner.internal.language.Language;
import org.tiltyard.runner.internal.process.SolverIdentity;

/**
 * What became of one file, folder or command.
 *
 * @param label what to call it where it has no solver
 * @param fault why it could not be built or started
 * @param printed what it printed before that fault
 * @param notes what its author should know of how it was built
 * @param runtime what runs it, such as "Java 17.0.15" or "Python 3.11.7", or empty if that is
 *     unknown
 */
public record Loaded(
    String label,
    List<SolverIdentity> solvers,
    Optional<Fault> fault,
    String printed,
    Optional<Language> language,
    List<String> notes,
    String runtime) {
  public Loaded {
    // A Java solver is compiled and run by this process's own JDK.
    if (language.equals(Optional.of(Language.JAVA))) {
      runtime = "Java " + System.getProperty("java.version");
    }
  }

  /** Returns the same with only some of its solvers. */
  public Loaded only(Predicate<SolverIdentity> wanted) {
    return new Loaded(
        label, solvers.stream().filter(wanted).toList(), fault, printed, language, notes, runtime);
  }
}
