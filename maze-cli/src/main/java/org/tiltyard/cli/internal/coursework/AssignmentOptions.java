package org.tiltyard.cli.internal.coursework;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.Iterables;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.tiltyard.api.ProblemKind;
import org.tiltyard.cli.internal.options.CommandInputs;
import org.tiltyard.cli.internal.options.Converters;
import org.tiltyard.cli.internal.options.SeedOption;
import org.tiltyard.cli.internal.terminal.CommandFailure;
import org.tiltyard.io.internal.output.Inputs;
import org.tiltyard.judge.internal.GroupSeeds;
import org.tiltyard.judge.internal.assignment.Assignment;
import org.tiltyard.judge.internal.assignment.AssignmentFile;
import org.tiltyard.runner.internal.Confinement;
import org.tiltyard.runner.internal.ResourceLimits;
import org.tiltyard.runner.internal.language.ClassPaths;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

/** The options that say what to judge by: an assignment file, and what overrides it. */
final class AssignmentOptions {
  @Option(
      names = "--assignment",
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

  @Option(names = "--trust", description = "Run submissions unconfined, with all your rights.")
  private boolean isTrusted;

  @Option(
      names = "--allow-read",
      paramLabel = "PATH",
      description =
          "Let confined submissions read this too, such as a runtime that is not found. A"
              + " grade that shows a denied access is judged again on every run. Repeatable.")
  private List<Path> allowed = new ArrayList<>();

  @Mixin private SeedOption seed;

  @Spec(Spec.Target.MIXEE)
  private CommandSpec command;

  private final List<Path> secrets = new ArrayList<>();
  private final long secretSeed = GroupSeeds.draw();
  private Optional<Assignment> inFile = Optional.empty();

  /** Keeps submissions from reading that path, wherever it lies. */
  void keepSecret(Path path) {
    secrets.add(path);
  }

  boolean namesProblem() {
    return file != null || problem != null;
  }

  boolean hasFile() {
    return file != null;
  }

  /** Returns all that the command reads, with any extra cases that the assignment names. */
  Inputs inputs() throws IOException {
    return CommandInputs.of(command).and(inFile().map(Assignment::files).orElse(List.of()));
  }

  private Optional<Assignment> inFile() throws IOException {
    if (file != null && inFile.isEmpty()) {
      inFile = Optional.of(AssignmentFile.read(file));
    }
    return inFile;
  }

  /** Returns the assignment that the options name, if they do. */
  Optional<Assignment> named() throws IOException {
    if (problem != null && inFile().filter(read -> read.problem() != problem).isPresent()) {
      throw CommandFailure.badInput(
          file
              + " is an assignment for "
              + inFile().orElseThrow().problem()
              + "; leave out --problem, or set \"problem\" in it");
    }
    return inFile().or(() -> Optional.ofNullable(problem).map(Assignment::usual));
  }

  /**
   * Takes the problem to assume if none is named. A drawn seed is short enough to type, unless it
   * has private cases to hide.
   */
  Assignment read(ProblemKind<?> assumed) throws IOException {
    Assignment read = applyTo(named().orElseGet(() -> Assignment.usual(assumed)));
    return read.withSeed(read.seed().orElse(read.hasPrivateGroups() ? secretSeed : seed.value()));
  }

  /** Returns the assignment with the limits and the seed that the options give. */
  Assignment applyTo(Assignment read) {
    for (Path path : allowed) {
      if (!Files.exists(path)) {
        throw CommandFailure.badInput(
            "--allow-read " + path + ": there is no such file or folder; check the path");
      }
    }
    Confinement confinement =
        new Confinement(
            !isTrusted,
            Optional.ofNullable(user),
            allowed,
            ImmutableList.copyOf(
                Iterables.concat(secrets, read.files(), ClassPaths.installation())));
    ResourceLimits limits = read.limits();
    ResourceLimits chosen =
        CommandFailure.onBadArgument(
            () ->
                new ResourceLimits(
                        Objects.requireNonNullElse(timeFactor, limits.timeFactor()),
                        Objects.requireNonNullElse(megabytes, limits.megabytes()),
                        confinement)
                    .withJava(limits.javaRelease()));
    return seed.given().map(read::withSeed).orElse(read).withLimits(chosen);
  }
}
