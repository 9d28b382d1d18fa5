package org.tiltyard.web.internal.playground;

import org.tiltyard.runner.internal.ProblemPart;

/** One problem's routes. Its page is the folder of the same name among the playground's files. */
public interface ProblemPage extends ProblemPart {
  void addTo(JsonRoutes api, SolverQueue solvers);
}
