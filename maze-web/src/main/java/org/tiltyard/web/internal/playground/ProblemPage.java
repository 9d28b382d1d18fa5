package org.tiltyard.web.internal.playground;

import org.tiltyard.api.ProblemKind;

/**
 * One problem's routes. Its page, if it has its own, is the folder of that name among the files.
 */
public interface ProblemPage {
  ProblemKind<?> problem();

  void addTo(JsonRoutes api, SolverQueue solvers);
}
