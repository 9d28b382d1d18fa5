package org.tiltyard.model;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.OptionalLong;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.tiltyard.model.random.Mazes;

class ChaseGameTest {
  private static Cell at(int col) {
    return new Cell(0, col);
  }

  private static ChaseGame corridor(
      int pony, int domokun, int exit, boolean safeStay, Move... moves) {
    ChaseGame game =
        new ChaseGame(
            new ChaseProblem(Maze.of("......"), at(pony), at(domokun), at(exit), 10, safeStay), 1);
    Stream.of(moves).forEach(game::play);
    return game;
  }

  @Test
  void aBumpIsATurnInWhichDomokunMoves() {
    ChaseGame game = corridor(0, 4, 5, false, Move.NORTH);

    assertThat(List.of(game.pony(), game.domokun())).containsExactly(at(0), at(3));
    assertThat(game.turns()).isEqualTo(1);
  }

  @Test
  void steppingOntoDomokunLosesEvenAtTheExit() {
    ChaseGame game = corridor(0, 2, 1, false, Move.STAY, Move.EAST);

    assertThat(game.result()).isEqualTo(ChaseResult.LOST);
    assertThat(game.domokun()).isEqualTo(at(1));
  }

  @Test
  void domokunsStepAfterAWinChangesNothing() {
    ChaseGame game = corridor(0, 2, 1, false, Move.EAST, Move.WEST);

    assertThat(game.result()).isEqualTo(ChaseResult.WON);
    assertThat(List.of(game.pony(), game.domokun())).containsOnly(at(1));
    assertThat(game.turns()).isEqualTo(1);
  }

  @Test
  void safeStayProtectsOnlyAPonyThatDidNotMove() {
    assertThat(corridor(0, 1, 5, false, Move.STAY).result()).isEqualTo(ChaseResult.LOST);
    assertThat(corridor(0, 1, 5, true, Move.STAY, Move.WEST, Move.STAY).result())
        .isEqualTo(ChaseResult.UNFINISHED);
    assertThat(corridor(0, 2, 5, true, Move.EAST).result()).isEqualTo(ChaseResult.LOST);
  }

  @ParameterizedTest
  @CsvSource({"0, 0.25", "4, 0.35", "10, 0.5"})
  void domokunBlendsHuntingAndWandering(int difficulty, double chanceOfEachNearerStep) {
    ChaseProblem problem =
        new ChaseProblem(Mazes.open(5, 5), at(0), new Cell(3, 3), at(4), difficulty);
    List<Cell> steps = new ArrayList<>();
    for (int seed = 0; seed < 20_000; seed++) {
      ChaseGame game = new ChaseGame(problem, seed);
      game.play(Move.STAY);
      steps.add(game.domokun());
    }

    for (Cell nearer : List.of(new Cell(2, 3), new Cell(3, 2))) {
      assertThat(Collections.frequency(steps, nearer) / 20_000.0)
          .isCloseTo(chanceOfEachNearerStep, within(0.012));
    }
  }

  @Test
  void aDomokunWithNoPathWandersOrRests() {
    for (String row : List.of("..#..", "..##.")) {
      ChaseGame game = new ChaseGame(new ChaseProblem(Maze.of(row), at(0), at(4), at(1), 10), 1);
      game.play(Move.STAY);

      assertThat(game.domokun()).isEqualTo(row.charAt(3) == '.' ? at(3) : at(4));
    }
  }

  @Test
  void refusesABadProblem() {
    Maze maze = Maze.of("...#");

    assertThatThrownBy(() -> new ChaseProblem(maze, at(0), at(1), at(1), 0))
        .hasMessageContaining("three different cells");
    assertThatThrownBy(() -> new ChaseProblem(maze, at(0), at(3), at(1), 0))
        .hasMessageContaining("Domokun [0, 3] is on a wall");
    assertThatThrownBy(() -> new ChaseProblem(maze, at(0), at(2), at(1), 11))
        .hasMessageContaining("from 0 to 10");
  }

  @Test
  void aHuntingDomokunFollowsWhereThePonyHasGone() {
    // The pony turns off the top row. A Domokun that made for its start would miss the turning.
    ChaseGame game =
        new ChaseGame(
            new ChaseProblem(
                Maze.of("......", "#.####", "#.####", "#.####", "#.#.##"),
                new Cell(0, 0),
                new Cell(0, 5),
                new Cell(4, 3),
                10),
            1);
    List.of(Move.EAST, Move.SOUTH, Move.SOUTH, Move.SOUTH, Move.SOUTH).forEach(game::play);

    assertThat(game.domokun()).isEqualTo(new Cell(1, 1));
  }

  @Test
  void noFigureStandsOnAWall() {
    Maze maze = Maze.of("...#");
    Cell wall = new Cell(0, 3);
    ChaseProblem sound = new ChaseProblem(maze, new Cell(0, 0), new Cell(0, 1), new Cell(0, 2), 0);

    assertThatThrownBy(() -> sound.startingAt(wall, sound.domokun()))
        .hasMessageContaining("the pony [0, 3]");
    assertThatThrownBy(() -> new ChaseProblem(maze, sound.pony(), sound.domokun(), wall, 0))
        .hasMessageContaining("the exit [0, 3]");
    assertThatThrownBy(
            () ->
                new ChaseReplay(
                    sound,
                    "",
                    OptionalLong.empty(),
                    List.of(new ChaseReplay.Turn(Move.STAY, sound.pony(), wall)),
                    ChaseResult.LOST))
        .hasMessageContaining("Domokun [0, 3]");
  }
}
