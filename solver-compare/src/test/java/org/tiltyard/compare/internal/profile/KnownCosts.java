package org.tiltyard.compare.internal.profile;

import static java.util.stream.Collectors.toSet;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.base.Splitter;
import com.google.common.io.MoreFiles;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import org.tiltyard.api.ProblemKind;
import org.tiltyard.compare.internal.cost.Formula;
import org.tiltyard.compare.internal.experiment.WorkloadCatalog;
import org.tiltyard.compare.internal.results.CostProfile;
import org.tiltyard.runner.internal.ResourceLimits;
import org.tiltyard.runner.internal.catalog.SolverCatalog;
import org.tiltyard.runner.internal.problem.CallCounter;
import org.tiltyard.runner.internal.process.SolverIdentity;
import org.tiltyard.runner.internal.process.SolverProcesses;

/**
 * Profiles solvers whose first line states their cost, their memory and whether they keep state.
 */
final class KnownCosts {
  private static final List<String> FACTORS = List.of("T", "log(T)", "E", "log(E)", "S", "log(S)");

  /** The formulas of one figure: those that are false, those that are undecided, and the rest. */
  record Tally(List<String> wrong, List<String> undecided, List<String> right) {
    Tally() {
      this(new ArrayList<>(), new ArrayList<>(), new ArrayList<>());
    }

    void add(String file, Formula found, String stated) {
      boolean isTrue =
          Splitter.on(" or ")
              .splitToStream(stated)
              .anyMatch(
                  sum ->
                      leading(Splitter.on(" + ").splitToList(sum)).equals(leading(found.terms())));
      (!found.isDecided() ? undecided : isTrue ? right : wrong)
          .add(file + " is " + stated + ", found as " + found);
    }

    @Override
    public String toString() {
      return "%d right, %d undecided, %d false"
          .formatted(right.size(), undecided.size(), wrong.size());
    }
  }

  final Tally work = new Tally();
  final Tally memory = new Tally();

  /** Profiles all the folder's solvers in one process. They must be in one language. */
  void profile(Path folder, long seed) throws Exception {
    for (CostProfile profile : profiles(folder, seed)) {
      String file = profile.solver() + (profile.solver().endsWith(".py") ? "" : ".java");
      List<String> stated =
          Splitter.onPattern("[;:] ").splitToList(Files.readAllLines(folder.resolve(file)).get(0));
      work.add(file, profile.work(), stated.get(1));
      memory.add(file, profile.peakBytes(), stated.get(3));
      assertThat(profile.example().keepsState())
          .as(file + " keeps state")
          .isEqualTo(stated.get(5).equals("yes"));
      assertThat(profile.lines().stream().mapToLong(CostProfile.Line::operations).sum())
          .as(file + " adds up")
          .isEqualTo(profile.example().operations());
    }
  }

  static List<CostProfile> profiles(Path solution, long seed) throws Exception {
    List<CostProfile> profiles = new ArrayList<>();
    try (SolverCatalog catalog =
        new SolverCatalog(
            ResourceLimits.GENEROUS, ProblemKind.TILT, SolverProcesses.Purpose.COUNTING)) {
      for (SolverIdentity solver : catalog.addPath(solution).get(0).solvers()) {
        profiles.add(
            new Profiler(solver, new CallCounter(catalog.processes(), CallCounter.USUAL_BACKSTOP))
                .profile(
                    WorkloadCatalog.of(solver.problem()).profilePlans(seed, Optional.empty())));
      }
    }
    assertThat(profiles)
        .hasSize(Files.isDirectory(solution) ? MoreFiles.listFiles(solution).size() : 1);
    return profiles;
  }

  /** Returns the power of each of {@link #FACTORS} in a product. */
  static double[] powersOf(String product) {
    double[] powers = new double[FACTORS.size()];
    for (String factor : Splitter.on('*').split(product)) {
      List<String> parts = Splitter.on('^').splitToList(factor);
      if (!factor.equals("1")) {
        powers[FACTORS.indexOf(parts.get(0))] +=
            parts.size() == 1 ? 1 : Double.parseDouble(parts.get(1));
      }
    }
    return powers;
  }

  private static Set<String> leading(List<String> products) {
    List<double[]> terms = products.stream().map(KnownCosts::powersOf).toList();
    return terms.stream()
        .filter(
            term -> terms.stream().noneMatch(other -> covers(other, term) && !covers(term, other)))
        .map(Arrays::toString)
        .collect(toSet());
  }

  /** A second holds at most one event, so a T also covers an E. */
  private static boolean covers(double[] one, double[] other) {
    double[] asTime = {other[0] + other[2], other[1] + other[3], 0, 0, other[4], other[5]};
    return coversEach(one, other) || coversEach(one, asTime);
  }

  private static boolean coversEach(double[] one, double[] other) {
    return IntStream.of(0, 2, 4)
        .allMatch(at -> Arrays.compare(one, at, at + 2, other, at, at + 2) >= 0);
  }
}
