package org.tiltyard.cli.internal.coursework;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.tiltyard.api.ProblemKind;
import org.tiltyard.cli.internal.options.Converters;
import org.tiltyard.cli.internal.options.SeedOption;
import org.tiltyard.cli.internal.terminal.CommandFailure;
import org.tiltyard.judge.internal.grading.Assignment;
import org.tiltyard.judge.internal.grading.AssignmentFile;
import org.tiltyard.runner.internal.ResourceLimits;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The options that say what to judge by: an assignment file, and what overrides it. */
final class AssignmentOptions {
  @Option(
      names = {"--assignment", "--weights"},
      paramLabel = "FILE",
      description = "A JSON file of weights, seed, private groups and extra cases.")
  private @Nullable Path file;

  @Option(
      names = "--problem",
      paramLabel = "P",
      completionCandidates = Converters.ProblemNames.class,
      description = "One of ${COMPLETION-CANDIDATES}.")
  private @Nullable ProblemKind<?> problem;

  @Option(
      names = "--time-factor",
      paramLabel = "X",
      description = "Multiply the time limits. Default: 1.")
  private @Nullable Double timeFactor;

  @Option(names = "--memory", paramLabel = "MB", description = "The solver's memory. Default: 256.")
  private @Nullable Integer megabytes;

  @Option(
      names = "--run-as",
      paramLabel = "USER",
      description = "Run solvers under this account. Needs root, on Linux.")
  private @Nullable String user;

  @Mixin private SeedOption seed;

  boolean namesProblem() {
    return file != null || problem != null;
  }

  boolean hasFile() {
    return file != null;
  }

  boolean isFile(Path path) {
    return file != null
        && file.toAbsolutePath().normalize().equals(path.toAbsolutePath().normalize());
  }

  /**
   * Returns the assignment with its seed settled: the option's, the file's, that one, or a new one.
   */
  Assignment read(Optional<Long> earlierSeed) throws IOException {
    return read(ProblemKind.TILT, earlierSeed);
  }

  /** Takes the problem to assume if none is named. */
  Assignment read(ProblemKind<?> assumed, Optional<Long> earlierSeed) throws IOException {
    Assignment read =
        file != null
            ? AssignmentFile.read(file)
            : Assignment.usual(problem != null ? problem : assumed);
    if (problem != null && problem != read.problem()) {
      throw CommandFailure.badInput(
          file
              + " is an assignment for "
              + read.problem()
              + "; leave out --problem, or set \"problem\" in it");
    }
    ResourceLimits limits = read.limits();
    ResourceLimits chosen =
        CommandFailure.onBadArgument(
            () ->
                new ResourceLimits(
                    Objects.requireNonNullElse(timeFactor, limits.timeFactor()),
                    Objects.requireNonNullElse(megabytes, limits.megabytes()),
                    Optional.ofNullable(user)));
    return read.withLimits(chosen)
        .withSeed(seed.given().or(read::seed).or(() -> earlierSeed).orElse(seed.value()));
  }
}
