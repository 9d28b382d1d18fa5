package org.tiltyard.judge.internal.assignment;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.tiltyard.api.ProblemKind;
import org.tiltyard.judge.internal.GroupSeeds;
import org.tiltyard.judge.internal.Judge;
import org.tiltyard.judge.internal.Referee;
import org.tiltyard.judge.internal.Referees;
import org.tiltyard.judge.internal.RequiredSolvers;
import org.tiltyard.runner.internal.ResourceLimits;
import org.tiltyard.runner.internal.language.Commands;
import org.tiltyard.runner.internal.process.Program;

/**
 * What an instructor decides.
 *
 * @param weights the points of each group to run; if empty, the usual groups count alike
 * @param byShare whether a group earns its share of passed cases, and not all or nothing
 * @param privateGroups the groups whose cases feedback does not show
 * @param commands how to build and run a submission, if not by its language
 * @param budgets the operations that a case may take, by group and then by language
 * @param extraCases the instructor's own problems, each as a line of JSON
 * @param files those that it was read from
 */
public record Assignment(
    ProblemKind<?> problem,
    Optional<Long> seed,
    Map<String, Double> weights,
    boolean byShare,
    Set<String> privateGroups,
    List<String> extraCases,
    ResourceLimits limits,
    Optional<Commands> commands,
    Map<String, Map<Program.Kind, Long>> budgets,
    List<Path> files) {
  public static final ProblemKind<?> USUAL_PROBLEM = ProblemKind.TILT;

  public static Assignment usual(ProblemKind<?> problem) {
    return new Assignment(
        problem,
        Optional.empty(),
        Map.of(),
        false,
        Set.of(),
        List.of(),
        ResourceLimits.USUAL,
        Optional.empty(),
        Map.of(),
        List.of());
  }

  public Assignment withSeed(long newSeed) {
    return with(Optional.of(newSeed), limits);
  }

  public Assignment withLimits(ResourceLimits newLimits) {
    return with(seed, newLimits);
  }

  private Assignment with(Optional<Long> newSeed, ResourceLimits newLimits) {
    return new Assignment(
        problem,
        newSeed,
        weights,
        byShare,
        privateGroups,
        extraCases,
        newLimits,
        commands,
        budgets,
        files);
  }

  /** Returns a warning if a submission could work out the private cases from the public ones. */
  public Optional<String> weakSeedWarning() {
    return seed.filter(small -> !privateGroups.isEmpty() && GroupSeeds.canBeFound(small))
        .map(
            small ->
                "the seed "
                    + small
                    + " is so small that a student can find it, and with it the private cases;"
                    + " leave it to Tiltyard, or choose one of 18 digits");
  }

  /** Returns the assignment of solving only the problems in that file. */
  public Assignment ofCasesIn(Path file) throws IOException {
    return new Assignment(
        problem,
        seed,
        Map.of(Referee.EXTRA, 1.0),
        byShare,
        Set.of(),
        ExtraCases.read(problem, file, true),
        limits,
        commands,
        Map.of(),
        files);
  }

  /** Returns the judge and the marking. The seed must have been settled. */
  public Rubric rubric() {
    Referee referee = Referees.of(problem, seed.orElseThrow(), extraCases);
    Map<String, Double> points = new LinkedHashMap<>(weights);
    if (points.isEmpty()) {
      referee
          .usualGroups()
          .forEach(group -> points.put(group, 100.0 / referee.usualGroups().size()));
    }
    List<String> solvers =
        points.keySet().stream().map(group -> group.replaceFirst("[^/]*$", "")).toList();
    List<String> groups =
        points.keySet().stream()
            .sorted(
                Comparator.comparingInt(
                        (String group) -> solvers.indexOf(group.replaceFirst("[^/]*$", "")))
                    .thenComparingInt(
                        group -> referee.allGroups().indexOf(RequiredSolvers.suiteGroup(group))))
            .toList();
    return new Rubric(
        new Judge(referee, groups, privateGroups, limits, commands, budgets, false),
        points,
        byShare);
  }
}
