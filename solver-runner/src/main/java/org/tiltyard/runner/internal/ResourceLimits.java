package org.tiltyard.runner.internal;

import static com.google.common.base.Preconditions.checkArgument;

import java.util.Optional;

/**
 * What a child may use.
 *
 * @param timeFactor multiplies every time limit
 * @param user the account to run under, if not ours; that needs root and Linux
 */
public record ResourceLimits(double timeFactor, int megabytes, Optional<String> user) {
  public static final ResourceLimits USUAL = new ResourceLimits(1, 256, Optional.empty());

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

  /** A runtime needs room of its own beside the solver's data. */
  public int processMegabytes() {
    return megabytes + 256;
  }
}
