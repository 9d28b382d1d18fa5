/** The plug-in interfaces, and the search for their implementations. */
module org.tiltyard.api {
  requires transitive org.tiltyard.model;
  requires com.google.common;
  requires org.slf4j;
  requires static com.google.errorprone.annotations;
  requires static org.jspecify;

  exports org.tiltyard.api;

  uses org.tiltyard.api.BallsSolver;
  uses org.tiltyard.api.ChaseStrategy;
  uses org.tiltyard.api.ProblemKind;
  uses org.tiltyard.api.RoutePlanner;
  uses org.tiltyard.api.SinkPlanner;
  uses org.tiltyard.api.TiltSolver;
}
