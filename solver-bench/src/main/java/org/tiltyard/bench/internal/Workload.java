package org.tiltyard.bench.internal;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import org.tiltyard.model.Maze;
import org.tiltyard.model.SeededRandom;
import org.tiltyard.model.TiltProblem;
import org.tiltyard.model.random.Mazes;

/** A maze and many timelines on it. Every run makes the same ones. */
public enum Workload {
  OPEN("open board", () -> Mazes.open(100, 100), Rhythm.CLASSIC),
  FEW_WALLS("5% walls", () -> Mazes.scattered(100, 100, 0.05, Workload.SEED), Rhythm.CLASSIC),
  MANY_WALLS("30% walls", () -> Mazes.scattered(100, 100, 0.3, Workload.SEED), Rhythm.CLASSIC),
  CORRIDORS("corridors", () -> Mazes.corridors(100, 100, Workload.SEED), Rhythm.CLASSIC),
  BURSTS("bursts", () -> Mazes.scattered(100, 100, 0.05, Workload.SEED), Rhythm.BURSTS),
  LARGE("large maze", () -> Mazes.scattered(2000, 2000, 0.05, Workload.SEED), Rhythm.SPARSE);

  /** With one timeline the branch predictor learns it, and a branchy solver looks far too fast. */
  static final int TIMELINES = 32;

  private static final long SEED = 1;

  private final String title;

  @SuppressWarnings("ImmutableEnumChecker") // The suppliers have no state.
  private final Supplier<Maze> maze;

  private final Rhythm rhythm;

  Workload(String title, Supplier<Maze> maze, Rhythm rhythm) {
    this.title = title;
    this.maze = maze;
    this.rhythm = rhythm;
  }

  String title() {
    return title;
  }

  Rhythm rhythm() {
    return rhythm;
  }

  List<TiltProblem> problems() {
    Maze board = maze.get();
    SeededRandom random = new SeededRandom(SEED);
    List<TiltProblem> problems = new ArrayList<>();
    while (problems.size() < TIMELINES) {
      problems.add(rhythm.problem(board, Mazes.anyOpenCell(board, random), random.nextLong()));
    }
    return problems;
  }
}
