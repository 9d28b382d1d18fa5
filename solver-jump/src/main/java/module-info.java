/** The solvers and the planner that jump by run lengths. */
module org.tiltyard.jump {
  requires transitive org.tiltyard.api;
  requires com.google.common;
  requires static com.google.errorprone.annotations;
  requires static org.jspecify;

  exports org.tiltyard.jump;

  provides org.tiltyard.api.TiltSolver with
      org.tiltyard.jump.PlainJumpSolver,
      org.tiltyard.jump.JumpSolver;
  provides org.tiltyard.api.BallsSolver with
      org.tiltyard.jump.PlainBallsSolver,
      org.tiltyard.jump.JumpBallsSolver;
  provides org.tiltyard.api.SinkPlanner with
      org.tiltyard.jump.JumpSinkPlanner;
  provides org.tiltyard.api.RoutePlanner with
      org.tiltyard.jump.internal.route.JumpPointPlanner,
      org.tiltyard.jump.JumpPlanner;
}
