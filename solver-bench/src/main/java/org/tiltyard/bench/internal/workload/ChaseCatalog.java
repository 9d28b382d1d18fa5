package org.tiltyard.bench.internal.workload;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.Lists;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.tiltyard.api.ProblemKind;
import org.tiltyard.model.ChaseProblem;
import org.tiltyard.model.Maze;

/** The speed of a turn, the time to the first move, and the tournament. */
public final class ChaseCatalog implements WorkloadCatalog {
  private static final List<String> TURN = List.of("turn");
  private static final List<String> FIRST_MOVE = List.of("firstMove");

  /** For {@link java.util.ServiceLoader}. */
  public ChaseCatalog() {}

  @Override
  public ProblemKind<?> problem() {
    return ProblemKind.CHASE;
  }

  @Override
  public String benchmark() {
    return "ChaseBenchmark";
  }

  @Override
  public List<String> entryGroups() {
    return List.of("legal");
  }

  @Override
  public Maze sampleMaze(String workload, long seed) {
    return ChaseWorkloads.boards(workload, seed).get(0).maze();
  }

  @Override
  public List<Workload> workloads(boolean quick, List<Path> files) {
    String description = "15 x 15, perfect, difficulty 5, with a share of starting each game";
    List<Workload> all =
        Lists.newArrayList(
            Workload.single("perfect", "a turn", description, "perfect", true, TURN));
    files.forEach(file -> all.add(Workload.ofFile(file, "a turn on your own maze", TURN)));
    // The odds take the longest to settle at difficulty 2.
    all.addAll(sweep("perfect", 2, quick));
    if (!quick) {
      IntStream.rangeClosed(0, ChaseProblem.MAX_DIFFICULTY)
          .filter(difficulty -> difficulty != 2)
          .forEach(difficulty -> all.addAll(sweep("perfect", difficulty, false)));
      all.addAll(sweep("loops5", 0, false));
      all.addAll(sweep("loops5", 2, false));
    }
    return all;
  }

  private static List<Workload> sweep(String base, int difficulty, boolean quick) {
    String shape = Tournament.titleOf(requireNonNull(ChaseWorkloads.LOOPS.get(base)), difficulty);
    return (quick ? Stream.of(5, 10, 15) : Stream.of(8, 15, 25))
        .map(
            side ->
                Workload.point(
                    base + "-side" + side + "-difficulty" + difficulty,
                    "time to the first move",
                    shape,
                    "maze side",
                    side,
                    FIRST_MOVE))
        .toList();
  }

  @Override
  public List<Tournament> tournaments(boolean quick, long seed) {
    List<Tournament> all = new ArrayList<>();
    for (double loops : List.of(0.0, 0.5)) {
      for (int difficulty : List.of(0, 2, 5, 10)) {
        all.add(new Tournament(loops, difficulty, quick ? 8 : 60, seed));
      }
    }
    return all;
  }
}
