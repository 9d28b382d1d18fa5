package org.tiltyard.web.internal.playground;

/**
 * One problem's routes. Its page, if it has its own, is the folder of that name among the files.
 */
public interface ProblemPage {
  void addTo(JsonRoutes api, SolverQueue solvers);
}
