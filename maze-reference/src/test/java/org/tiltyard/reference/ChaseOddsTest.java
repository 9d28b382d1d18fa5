package org.tiltyard.reference;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.tiltyard.model.Cell;
import org.tiltyard.model.ChaseProblem;
import org.tiltyard.model.Direction;
import org.tiltyard.model.Maze;
import org.tiltyard.model.MazeSearch;
import org.tiltyard.model.Move;
import org.tiltyard.model.random.Chases;
import org.tiltyard.model.random.Mazes;

class ChaseOddsTest {
  @Test
  void agreesWithPlainValueIterationInEveryState() {
    for (int seed = 0; seed < 66; seed++) {
      Maze maze =
          seed % 3 == 0
              ? Mazes.scattered(4, 5, 0.3, seed)
              : Mazes.backtracker(4, 5, seed % 3 * 0.3 - 0.3, seed);
      List<Cell> open = IntStream.range(0, 20).mapToObj(maze::cellAt).filter(maze::isOpen).toList();
      ChaseProblem problem =
          new ChaseProblem(maze, open.get(0), open.get(1), open.get(2 + seed % 5), seed % 11);
      ChaseOdds odds = ChaseOdds.of(problem);
      double[][] expected = byValueIteration(problem, open);
      for (Cell pony : open) {
        for (Cell domokun : open) {
          double plain = expected[maze.indexOf(pony)][maze.indexOf(domokun)];
          double chance = odds.winChance(pony, domokun);
          assertThat(chance)
              .as("seed %d, %s, %s", seed, pony, domokun)
              .isCloseTo(plain, within(1e-5));
          assertThat(chance == 0).isEqualTo(plain == 0);
          assertThat(odds.bestMove(pony, domokun).isPresent())
              .isEqualTo(chance > 0 && !pony.equals(problem.exit()));
        }
      }
    }
  }

  @Test
  void aRingIsASureWinAndACorridorASureLoss() {
    Maze ring = Maze.of("....", ".##.", "....");

    assertThat(
            ChaseOdds.of(new ChaseProblem(ring, new Cell(0, 0), new Cell(0, 2), new Cell(0, 3), 9))
                .winChance())
        .isEqualTo(1);
    assertThat(
            ChaseOdds.of(
                    new ChaseProblem(
                        Maze.of("....."), new Cell(0, 0), new Cell(0, 2), new Cell(0, 4), 10))
                .winChance())
        .isZero();
  }

  @Test
  void refusesAMazePastTheLimit() {
    assertThatThrownBy(() -> ChaseOdds.of(Chases.generate(41, 61, 0, 0, false, 1)))
        .hasMessageContainingAll("2501 open cells", "2500");
  }

  /** The rules, applied until nothing changes. */
  private static double[][] byValueIteration(ChaseProblem problem, List<Cell> open) {
    Maze maze = problem.maze();
    int exit = maze.indexOf(problem.exit());
    double[][][] steps = new double[20][20][];
    for (Cell pony : open) {
      open.forEach(
          domokun ->
              steps[maze.indexOf(pony)][maze.indexOf(domokun)] =
                  stepChances(problem, pony, domokun));
    }
    int[] cells = open.stream().mapToInt(maze::indexOf).toArray();
    int[][] moves = new int[20][];
    open.forEach(
        cell ->
            moves[maze.indexOf(cell)] =
                Stream.of(Move.values())
                    .mapToInt(move -> maze.indexOf(move.from(cell, maze)))
                    .distinct()
                    .toArray());
    double[][] value = new double[20][20];
    for (double change = 1; change > 1e-12; ) {
      change = 0;
      for (int pony : cells) {
        for (int domokun : cells) {
          double best = pony == exit && pony != domokun ? 1 : 0;
          for (int next : moves[pony]) {
            if (pony != domokun && next != domokun) {
              double chance = 0;
              for (int step : cells) {
                chance += steps[next][domokun][step] * value[next][step];
              }
              best = Math.max(best, next == exit ? 1 : chance);
            }
          }
          change = Math.max(change, best - value[pony][domokun]);
          value[pony][domokun] = best;
        }
      }
    }
    return value;
  }

  private static double[] stepChances(ChaseProblem problem, Cell pony, Cell domokun) {
    Maze maze = problem.maze();
    MazeSearch search = new MazeSearch(maze);
    search.spread(pony);
    int any = maze.exits(maze.indexOf(domokun));
    int nearer = search.waysBack(domokun) == 0 ? any : search.waysBack(domokun);
    double hunting = problem.difficulty() / 10.0;
    double[] chances = new double[maze.cellCount()];
    chances[maze.indexOf(domokun)] = any == 0 ? 1 : 0;
    for (Direction way : Direction.values()) {
      if (maze.canStep(domokun, way)) {
        chances[maze.indexOf(domokun.step(way))] =
            (1 - hunting) / Integer.bitCount(any)
                + ((nearer & way.bit()) != 0 ? hunting / Integer.bitCount(nearer) : 0);
      }
    }
    return chances;
  }

  @Test
  void theBestMoveKeepsTheBestChance() {
    ChaseProblem problem = Chases.generate(5, 5, 0, 3, false, 2);
    ChaseGraph graph = new ChaseGraph(problem);
    WinChances chances = new WinChances(graph, new SureOutcomes(graph), WinChances.TOLERANCE);
    ChaseOdds odds = ChaseOdds.of(problem);
    for (int state = 0; state < 25 * 25; state++) {
      Cell pony = graph.cell(state / 25);
      Cell domokun = graph.cell(state % 25);
      odds.bestMove(pony, domokun)
          .ifPresent(
              move ->
                  assertThat(
                          chances.afterMove(
                              graph.numberOf(move.from(pony, problem.maze())),
                              graph.numberOf(domokun)))
                      .isCloseTo(odds.winChance(pony, domokun), within(1e-5)));
    }
  }
}
