package org.tiltyard.compare.internal.profile;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import com.google.common.io.MoreFiles;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.tiltyard.compare.internal.results.CostProfile;
import org.tiltyard.runner.internal.sandbox.Runtimes;

/**
 * With {@code -Dsolvers=N -Dsolvers.seed=M}, N solvers are generated for each language, and the
 * whole stock is profiled.
 */
@Timeout(value = 2, unit = TimeUnit.HOURS)
class KnownCostsIT {
  private static final int SOLVERS = Integer.getInteger("solvers", 0);
  private static final long SEED = Long.getLong("solvers.seed", 1);

  private static final Set<String> ALWAYS_PROFILED =
      Set.of("CachedTable.java", "DepthFirst.java", "RollSearch.java", "WallList.java");

  @TempDir Path scratch;

  @ParameterizedTest
  @ValueSource(booleans = {true, false})
  void noGeneratedSolverGetsAFalseFormulaAndMostGetOne(boolean isJava) throws Exception {
    assumeTrue(isJava || !Runtimes.onPath("python3").isEmpty());
    int count = SOLVERS > 0 ? SOLVERS : isJava ? 3 : 1;
    KnownCosts costs = new KnownCosts();
    for (long seed = SEED; seed < SEED + count; seed++) {
      Path folder = Files.createDirectory(scratch.resolve("seed" + seed));
      SolverGenerator.write(folder, seed, isJava);
      costs.profile(folder, seed);
    }

    System.out.println("Work: " + costs.work + ". Peak memory: " + costs.memory + ".");
    assertThat(costs.work.wrong()).isEmpty();
    assertThat(costs.memory.wrong()).isEmpty();
    assertThat(costs.work.undecided()).hasSizeLessThanOrEqualTo((count + 4) / 5);
  }

  /**
   * The first keeps a memo table beside a row, the second is too costly for some sweeps, and the
   * third is costly only among blocks.
   */
  @ParameterizedTest
  @ValueSource(longs = {73031, 73064, 97006})
  void anAwkwardSolverIsProfiledAndGetsNoFalseFormula(long seed) throws Exception {
    SolverGenerator.write(scratch, seed, true);
    KnownCosts costs = new KnownCosts();
    costs.profile(scratch, seed);
    assertThat(costs.work.wrong()).isEmpty();
    assertThat(costs.memory.wrong()).isEmpty();
  }

  /** The stock has what the generator lacks: planners, state, odd powers and costly built-ins. */
  @ParameterizedTest
  @ValueSource(strings = {".java", ".py"})
  void noSolverOfTheStockGetsAFalseFormula(String extension) throws Exception {
    assumeTrue(extension.equals(".java") || (SOLVERS > 0 && !Runtimes.onPath("python3").isEmpty()));
    for (Path file : MoreFiles.listFiles(Path.of("src/test/resources/stock"))) {
      String name = file.getFileName().toString();
      if (SOLVERS > 0 ? name.endsWith(extension) : ALWAYS_PROFILED.contains(name)) {
        Files.copy(file, scratch.resolve(file.getFileName()));
      }
    }
    KnownCosts costs = new KnownCosts();
    costs.profile(scratch, SEED);
    assertThat(costs.work.wrong()).isEmpty();
    assertThat(costs.memory.wrong()).isEmpty();
    assertThat(costs.work.right()).isNotEmpty();
  }

  @Test
  void copiedPathsAreHiddenNeitherInTheWorkNorInThePeak() throws Exception {
    CostProfile profile =
        KnownCosts.profiles(Path.of("src/test/resources/stock/PathCopy.java"), 1).get(0);
    assertThat(profile.work().terms()).containsExactly("S^4");
    assertThat(profile.peakBytes().terms()).isIn(List.of(), List.of("S^4"));
    assertThat(profile.peakBytes().doubt()).matches("|.*a zigzag into an H-tree.*");
  }

  /** A line's time may refute the formula by chance, but nothing else may. */
  @Test
  void aListAsAQueueIsJudgedOnAWideFrontier() throws Exception {
    assumeTrue(!Runtimes.onPath("python3").isEmpty());
    Path solver = Path.of("src/test/resources/stock/list_as_queue.py");
    assertThat(KnownCosts.profiles(solver, 1).get(0).work())
        .satisfiesAnyOf(
            work -> assertThat(work.terms()).containsExactly("S^4"),
            work -> assertThat(work.doubt()).startsWith("the time at"));
  }

  private static CostProfile shared(String name) throws Exception {
    Path file = Path.of(System.getProperty("tiltyard.data", ""), "faults/costs", name);
    assumeTrue(Files.exists(file));
    return KnownCosts.profiles(file, 1).get(0);
  }

  @Test
  void oneLoopOverTheSecondsIsASum() throws Exception {
    assertThat(shared("Sec.java").work().terms()).containsExactly("T", "E");
  }

  @Test
  void aMemoTableIsNotJudgedByTheFewCellsOfARegularTimeline() throws Exception {
    CostProfile memo = shared("Memo.java");
    assertThat(memo.work().terms()).isIn(List.of(), List.of("E*S"), List.of("E", "S^3"));
    assertThat(memo.peakBytes().terms()).isIn(List.of(), List.of("E"), List.of("S^2"));
  }

  @Test
  void aSearchInATreeHasItsLogarithm() throws Exception {
    assertThat(shared("Tree.java").lines())
        .filteredOn(line -> line.line() == 19)
        .singleElement()
        .satisfies(line -> assertThat(line.terms()).isIn(List.of(), List.of("E*log(S)")));
  }

  @Test
  void pythonsLargeIntegersAreNoWork() throws Exception {
    assumeTrue(!Runtimes.onPath("python3").isEmpty());
    Path solver = Path.of("src/test/resources/stock/each_second.py");
    assertThat(KnownCosts.profiles(solver, 1).get(0).work().terms()).containsExactly("T", "E");
  }

  @Test
  void workIsNeverLessThanAllocation() throws Exception {
    assumeTrue(!Runtimes.onPath("python3").isEmpty());
    assertThat(shared("colcopy.py").work().terms()).isIn(List.of(), List.of("E*S^2"));
  }
}
