package org.tiltyard.compare.internal.run;

import java.nio.file.Path;
import java.util.List;
import org.tiltyard.api.Solvers;
import org.tiltyard.runner.internal.process.SolverIdentity;

/**
 * Whom to compare, beside the built-in solvers.
 *
 * @param sources solvers in any form that the judge takes
 * @param commands programs that speak the line protocol, which are always compared
 * @param names the only other solvers to compare, or none for all
 */
public record Entries(List<Path> sources, List<String> commands, List<String> names) {
  boolean wants(SolverIdentity solver) {
    return names.isEmpty()
        || names.contains(Solvers.ALL)
        || names.contains(solver.name())
        || (!solver.isBuiltIn() && solver.origin().isEmpty());
  }
}
