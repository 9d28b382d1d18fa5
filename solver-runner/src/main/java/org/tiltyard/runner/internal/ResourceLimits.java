package org.tiltyard.runner.internal;

import static com.google.common.base.Preconditions.checkArgument;

import java.time.Instant;
import java.util.Optional;

/**
 * What a child may use.
 *
 * @param timeFactor multiplies every time limit
 * @param javaRelease the newest Java that a source may use
 * @param deadline when all judging must have ended, on the wall clock
 */
public record ResourceLimits(
    double timeFactor,
    int megabytes,
    Confinement confinement,
    int javaRelease,
    Optional<Instant> deadline) {
  public static final ResourceLimits USUAL = new ResourceLimits(1, 256, Confinement.USUAL);

  /**
   * For a user's own solver, whose call may be as large as one in a benchmark's fork, and far
   * slower.
   */
  public static final ResourceLimits GENEROUS = new ResourceLimits(10, 512, Confinement.NONE);

  public ResourceLimits {
    checkArgument(
        timeFactor >= 0.1 && timeFactor <= 100,
        "the time factor is %s; it must be from 0.1 to 100",
        timeFactor);
    checkArgument(
        megabytes >= 64 && megabytes <= 65_536,
        "the memory limit is %s MB; it must be from 64 to 65536",
        megabytes);
  }

  /** Allows this JDK's Java, and sets no deadline. */
  public ResourceLimits(double timeFactor, int megabytes, Confinement confinement) {
    this(timeFactor, megabytes, confinement, Runtime.version().feature(), Optional.empty());
  }

  public ResourceLimits with(Confinement newConfinement) {
    return new ResourceLimits(timeFactor, megabytes, newConfinement, javaRelease, deadline);
  }

  public ResourceLimits withJava(int release) {
    return new ResourceLimits(timeFactor, megabytes, confinement, release, deadline);
  }

  public ResourceLimits until(Instant end) {
    return new ResourceLimits(timeFactor, megabytes, confinement, javaRelease, Optional.of(end));
  }

  /** A runtime needs room of its own beside the solver's data. */
  public int processMegabytes() {
    return megabytes + 256;
  }
}
