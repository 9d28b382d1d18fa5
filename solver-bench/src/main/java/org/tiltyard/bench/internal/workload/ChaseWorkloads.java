package org.tiltyard.bench.internal.workload;

import com.google.common.collect.ImmutableMap;
import java.util.List;
import java.util.stream.IntStream;
import org.tiltyard.io.MazeFileReader;
import org.tiltyard.io.ReadOptions;
import org.tiltyard.model.ChaseProblem;
import org.tiltyard.model.random.Chases;

/**
 * Makes chase boards from a workload's name, which gives the share of dead ends that are opened.
 * The boards are 15 x 15 at difficulty 5, unless {@code -sideN} or {@code -difficultyN} is added.
 */
public final class ChaseWorkloads {
  private static final int BOARDS = 16;

  public static final ImmutableMap<String, Double> LOOPS =
      ImmutableMap.of("perfect", 0.0, "loops5", 0.05, "loops50", 0.5);

  private ChaseWorkloads() {}

  public static List<ChaseProblem> boards(String workload, long seed) {
    return WorkloadFile.read(
            workload, input -> List.of(MazeFileReader.readChase(input, ReadOptions.NONE).toChase()))
        .orElseGet(() -> generate(workload, seed));
  }

  private static List<ChaseProblem> generate(String workload, long seed) {
    WorkloadName<Double> name =
        WorkloadName.parse(workload, LOOPS, List.of("side", "difficulty"), List.of());
    int side = name.intSize("side", 15);
    int difficulty = name.intSize("difficulty", 5);
    return IntStream.range(0, BOARDS)
        .mapToObj(
            board -> Chases.generate(side, side, name.base(), difficulty, false, seed + board))
        .toList();
  }
}
