/** The right answers, which solvers are checked against. */
module org.tiltyard.reference {
  requires transitive org.tiltyard.model;
  requires com.google.common;
  requires static com.google.errorprone.annotations;
  requires static org.jspecify;

  exports org.tiltyard.reference;
}
