package org.tiltyard.runner.internal.process;

import com.google.common.collect.Iterables;
import com.google.errorprone.annotations.CanIgnoreReturnValue;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import org.tiltyard.runner.internal.Fault;
import org.tiltyard.runner.internal.ResourceLimits;
import org.tiltyard.runner.internal.sandbox.Sandbox;

/** Runs a compiler, or another command that builds a submission, to its end. */
public final class BuildProcess {
  private static final Duration LIMIT = Duration.ofSeconds(60);

  /** A compiler needs more than a solver does. */
  private static final int MIN_MEGABYTES = 2048;

  private BuildProcess() {}

  /**
   * Returns what the command printed.
   *
   * @param readable what the command needs to read; it may write only in the folder
   * @throws Fault a compile error, unless the command ends with status 0
   */
  @CanIgnoreReturnValue
  public static String run(
      List<String> command, Path folder, List<Path> readable, ResourceLimits limits)
      throws IOException, Fault {
    ChildProcess child =
        ChildProcess.ofBuild(
            Program.ofHost(Program.Kind.PLAIN, command, Optional.of(folder))
                .confinedTo(Iterables.concat(readable, List.of(folder))),
            new ResourceLimits(
                limits.timeFactor(),
                Math.max(limits.megabytes(), MIN_MEGABYTES),
                limits.confinement()));
    String failure;
    try {
      child.closeInput();
      Duration limit = Duration.ofMillis((long) (LIMIT.toMillis() * limits.timeFactor()));
      while (child
          .receive(limit, TimeUsed.NONE, limits.deadline().orElse(Instant.MAX))
          .isPresent()) {
        // A line that looks like a host's message means nothing here.
      }
      failure = "the build took over " + limit.toSeconds() + " s";
    } catch (Fault fault) {
      if (fault.kind() == Fault.Kind.EXITED && fault.detail().equals("0")) {
        Sandbox.finishBuild(folder, limits.confinement());
        return child.output().text();
      }
      failure =
          fault.kind() == Fault.Kind.EXITED
              ? "the build ended with status " + fault.detail()
              : "in the build, " + fault.explanation();
    } finally {
      child.end();
    }
    Sandbox.requireNotToBlame(child.output().text(), limits.confinement());
    throw new Fault(Fault.Kind.DOES_NOT_BUILD, failure + "\n" + child.output().text());
  }
}
