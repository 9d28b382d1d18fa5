package org.tiltyard.compare.internal.profile;

import com.google.common.base.Splitter;
import com.google.common.io.MoreFiles;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.assertj.core.api.SoftAssertions;
import org.tiltyard.api.ProblemKind;
import org.tiltyard.compare.internal.experiment.WorkloadCatalog;
import org.tiltyard.compare.internal.results.CostProfile;
import org.tiltyard.runner.internal.ResourceLimits;
import org.tiltyard.runner.internal.catalog.SolverCatalog;
import org.tiltyard.runner.internal.problem.CallCounter;
import org.tiltyard.runner.internal.process.SolverIdentity;
import org.tiltyard.runner.internal.process.SolverProcesses;

/** Solvers of known cost. The first line of each states its cost, its memory and its state. */
final class Stock {
  private static final Path FOLDER = Path.of("src/test/resources/stock");

  private Stock() {}

  /**
   * Asserts that none gets a false formula, and returns those that get none at all. The whole stock
   * takes minutes, so without {@code -Dstock.seed} only the sample is profiled.
   */
  static List<String> undecided(String extension, Path scratch, String... sample) throws Exception {
    List<Path> files =
        System.getProperty("stock.seed") == null
            ? Stream.of(sample).map(name -> FOLDER.resolve(name + extension)).toList()
            : MoreFiles.listFiles(FOLDER).stream()
                .filter(file -> file.toString().endsWith(extension))
                .sorted()
                .toList();
    for (Path file : files) {
      Files.copy(file, scratch.resolve(file.getFileName()));
    }
    List<String> undecided = new ArrayList<>();
    SoftAssertions softly = new SoftAssertions();
    try (SolverCatalog catalog =
        new SolverCatalog(
            ResourceLimits.GENEROUS, ProblemKind.TILT, SolverProcesses.Purpose.COUNTING)) {
      List<SolverIdentity> solvers = catalog.addPath(scratch).get(0).solvers();
      softly.assertThat(solvers).hasSameSizeAs(files);
      for (SolverIdentity solver : solvers) {
        String file = solver.key() + (solver.isJava() ? extension : "");
        List<String> stated =
            Splitter.onPattern("[;:] ")
                .splitToList(Files.readAllLines(FOLDER.resolve(file)).get(0));
        CostProfile profile =
            new Profiler(solver, new CallCounter(catalog.processes(), CallCounter.USUAL_BACKSTOP))
                .profile(
                    WorkloadCatalog.of(solver.problem())
                        .profilePlans(Long.getLong("stock.seed", 1), Optional.empty()));
        Map.of(1, profile.work(), 3, profile.peakBytes())
            .forEach(
                (at, found) -> {
                  if (found.isDecided()) {
                    softly
                        .assertThat(found.terms())
                        .as("%s %s, found as %s", file, stated.get(at - 1), found.parts())
                        .hasSameElementsAs(Splitter.on(" + ").split(stated.get(at)));
                  }
                });
        softly
            .assertThat(profile.example().keepsState())
            .as(file + " keeps state")
            .isEqualTo(stated.get(5).equals("yes"));
        softly
            .assertThat(profile.lines().stream().mapToLong(CostProfile.Line::operations).sum())
            .as(file + " adds up")
            .isEqualTo(profile.example().operations());
        if (!profile.work().isDecided()) {
          undecided.add(file + ": " + profile.work());
        }
      }
    }
    softly.assertAll();
    return undecided;
  }
}
