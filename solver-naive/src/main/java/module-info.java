/** The textbook solvers and the textbook planner. */
module org.tiltyard.naive {
  requires transitive org.tiltyard.api;
  requires static org.jspecify;

  exports org.tiltyard.naive;

  provides org.tiltyard.api.TiltSolver with
      org.tiltyard.naive.NaiveSolver,
      org.tiltyard.naive.WalkSolver;
  provides org.tiltyard.api.RoutePlanner with
      org.tiltyard.naive.NaivePlanner;
}
