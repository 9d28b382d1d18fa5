/** The textbook solvers and the textbook planners. */
module org.tiltyard.naive {
  requires transitive org.tiltyard.api;
  requires com.google.common;
  requires static com.google.errorprone.annotations;
  requires static org.jspecify;

  exports org.tiltyard.naive;

  provides org.tiltyard.api.TiltSolver with
      org.tiltyard.naive.NaiveSolver,
      org.tiltyard.naive.WalkSolver;
  provides org.tiltyard.api.BallsSolver with
      org.tiltyard.naive.NaiveBallsSolver;
  provides org.tiltyard.api.SinkPlanner with
      org.tiltyard.naive.NaiveSinkPlanner;
  provides org.tiltyard.api.RoutePlanner with
      org.tiltyard.naive.internal.route.DepthFirstPlanner,
      org.tiltyard.naive.internal.route.BreadthFirstPlanner,
      org.tiltyard.naive.internal.route.DijkstraPlanner,
      org.tiltyard.naive.internal.route.AStarPlanner,
      org.tiltyard.naive.internal.route.GreedyPlanner,
      org.tiltyard.naive.internal.route.BidirectionalPlanner,
      org.tiltyard.naive.NaivePlanner;
}
