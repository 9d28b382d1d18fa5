/** Mazes, timelines and problems, with their rules and their generators. */
module org.tiltyard.model {
  requires com.google.common;
  requires static com.google.errorprone.annotations;
  requires static org.jspecify;

  exports org.tiltyard.model;
  exports org.tiltyard.model.random;
}
