package org.tiltyard.bench.internal.workload;

import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.tiltyard.io.MazeFileReader;
import org.tiltyard.model.SeededRandom;
import org.tiltyard.model.SinkProblem;
import org.tiltyard.model.random.MazeRecipe;
import org.tiltyard.reference.SinkRecipe;

/**
 * Makes sink puzzles from a workload's name. {@code puzzles} is eight boards of 8 x 8 cells with
 * 12% blocks, four balls, three blockers and one hole, each of which needs ten tilts or more.
 * {@code -sideN}, {@code -ballsN}, {@code -blockersN} and {@code -tiltsN} change that.
 */
public final class SinkWorkloads {
  private static final int PUZZLES = 8;

  private SinkWorkloads() {}

  public static List<SinkProblem> problems(String workload, long seed) {
    return WorkloadFile.read(workload, input -> new MazeFileReader(input).readSinks())
        .orElseGet(() -> generate(workload, seed));
  }

  private static List<SinkProblem> generate(String workload, long seed) {
    WorkloadName<Double> name =
        WorkloadName.parse(
            workload,
            Map.of("puzzles", 0.12),
            List.of("side", "balls", "blockers", "tilts"),
            List.of());
    int side = name.intSize("side", 8);
    SinkRecipe recipe =
        new SinkRecipe(
            MazeRecipe.rocks(side, side, name.base()),
            name.intSize("balls", 4),
            name.intSize("blockers", 3),
            1);
    SeededRandom random = new SeededRandom(seed);
    return Stream.generate(() -> recipe.solvable(name.intSize("tilts", 10), random))
        .limit(PUZZLES)
        .toList();
  }
}
