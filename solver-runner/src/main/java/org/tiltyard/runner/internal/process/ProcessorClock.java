package org.tiltyard.runner.internal.process;

import com.google.common.collect.Range;
import java.time.Duration;
import java.util.Optional;

/** Tells another process's processor time, where the system does. */
public final class ProcessorClock {
  /**
   * Wine answers with the asker's own time, whichever process is meant. One other answer shows that
   * this is not Wine.
   */
  private static volatile boolean isTrusted;

  private ProcessorClock() {}

  /** Returns none on macOS and under Wine, and for a process that has ended. */
  public static Optional<Duration> timeOf(ProcessHandle process) {
    if (isTrusted) {
      return process.info().totalCpuDuration();
    }
    Duration before = ownTime();
    Optional<Duration> time = process.info().totalCpuDuration();
    if (time.isEmpty() || Range.closed(before, ownTime()).contains(time.get())) {
      return Optional.empty();
    }
    isTrusted = true;
    return time;
  }

  private static Duration ownTime() {
    return ProcessHandle.current().info().totalCpuDuration().orElse(Duration.ZERO);
  }
}
