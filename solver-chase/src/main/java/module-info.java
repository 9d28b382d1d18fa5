/** The strategies for the pony chase. */
module org.tiltyard.chase {
  requires transitive org.tiltyard.api;
  requires org.tiltyard.reference;
  requires static org.jspecify;

  exports org.tiltyard.chase;

  provides org.tiltyard.api.ChaseStrategy with
      org.tiltyard.chase.ShortestStrategy,
      org.tiltyard.chase.FleeStrategy,
      org.tiltyard.chase.OptimalStrategy;
}
