package org.tiltyard.compare.internal.chase;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.Lists;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.tiltyard.api.ProblemKind;
import org.tiltyard.bench.internal.workload.ChaseWorkloads;
import org.tiltyard.compare.internal.experiment.Experiment;
import org.tiltyard.compare.internal.experiment.SweepRange;
import org.tiltyard.compare.internal.experiment.Workload;
import org.tiltyard.compare.internal.experiment.WorkloadCatalog;
import org.tiltyard.compare.internal.results.Results;
import org.tiltyard.io.MazeFileReader;
import org.tiltyard.io.ReadOptions;
import org.tiltyard.io.TextInput;
import org.tiltyard.model.ChaseProblem;
import org.tiltyard.model.Maze;
import org.tiltyard.runner.internal.Fault;
import org.tiltyard.runner.internal.problem.Question;
import org.tiltyard.runner.internal.process.SolverIdentity;

/** The speed of a turn, the time to the first move, and the tournament. */
public final class ChaseCatalog implements WorkloadCatalog {
  private static final List<String> TURN = List.of("turn");
  private static final List<String> FIRST_MOVE = List.of("firstMove");

  @Override
  public ProblemKind<?> kind() {
    return ProblemKind.CHASE;
  }

  @Override
  public Set<SweepRange.Axis> axes() {
    return Set.of(SweepRange.Axis.SIDE);
  }

  @Override
  public Set<String> shapes() {
    return ChaseWorkloads.LOOPS.keySet();
  }

  @Override
  public String meaningOfAPass() {
    return "makes legal moves";
  }

  @Override
  public Iterable<Question<?, ?>> questions(String workload, long seed) {
    return List.of();
  }

  @Override
  public List<String> entryGroups() {
    return List.of("legal");
  }

  @Override
  public Contents contentsOf(TextInput file) {
    Maze maze = MazeFileReader.readChase(file, ReadOptions.NONE).toChase().maze();
    return new Contents(List.of(WorkloadCatalog.sideOf(maze)), List.of());
  }

  @Override
  public List<String> methodsForFiles() {
    return TURN;
  }

  @Override
  public List<Workload> workloads(Experiment experiment) {

    boolean quick = experiment.quick();
    String description = "15 x 15, perfect, difficulty 5, with a share of starting each game";
    List<Workload> all =
        Lists.newArrayList(
            Workload.single("perfect", "a turn", description, "perfect", true, TURN));
    List<Long> sides =
        experiment.sweeps().stream()
            .findAny()
            .map(SweepRange::sizes)
            .orElse(quick ? List.of(5L, 10L, 15L) : List.of(8L, 15L, 25L));
    // The odds take the longest to settle at difficulty 2.
    experiment.shapesOr(List.of("perfect")).forEach(shape -> all.addAll(sweep(shape, 2, sides)));
    if (!quick && experiment.sweeps().isEmpty() && experiment.shapes().isEmpty()) {
      IntStream.rangeClosed(0, ChaseProblem.MAX_DIFFICULTY)
          .filter(difficulty -> difficulty != 2)
          .forEach(difficulty -> all.addAll(sweep("perfect", difficulty, sides)));
      all.addAll(sweep("loops5", 0, sides));
      all.addAll(sweep("loops5", 2, sides));
    }
    return all;
  }

  private static List<Workload> sweep(String base, int difficulty, List<Long> sides) {
    String shape = Tournament.titleOf(requireNonNull(ChaseWorkloads.LOOPS.get(base)), difficulty);
    return sides.stream()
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
  public List<Results.Match> play(SolverIdentity solver, boolean quick, long seed) throws Fault {
    return TournamentRun.play(solver, tournaments(quick, seed));
  }

  @Override
  public List<Results.Match> bestPossible(boolean quick, long seed) {
    return tournaments(quick, seed).stream().map(Tournament::bestPossible).toList();
  }

  private static List<Tournament> tournaments(boolean quick, long seed) {
    List<Tournament> all = new ArrayList<>();
    for (double loops : List.of(0.0, 0.5)) {
      for (int difficulty : List.of(0, 2, 5, 10)) {
        all.add(new Tournament(loops, difficulty, quick ? 8 : 60, seed));
      }
    }
    return all;
  }
}
