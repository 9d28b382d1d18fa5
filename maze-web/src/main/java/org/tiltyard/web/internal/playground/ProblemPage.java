package org.tiltyard.web.internal.playground;

import org.tiltyard.api.ProblemKind;

/** One problem's routes. Its page is the folder of the same name among the playground's files. */
public interface ProblemPage {
  ProblemKind<?> problem();

  void addTo(JsonRoutes api, SolverQueue solvers);
}
