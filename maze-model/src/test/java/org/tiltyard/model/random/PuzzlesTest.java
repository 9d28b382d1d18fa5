package org.tiltyard.model.random;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.tiltyard.model.Cell;
import org.tiltyard.model.ChaseProblem;
import org.tiltyard.model.Maze;
import org.tiltyard.model.RouteProblem;
import org.tiltyard.model.RouteRules;

class PuzzlesTest {
  @ParameterizedTest
  @CsvSource({"ROLL, PASS, 3", "ROLL, STOP, 3", "STEER, PASS, 4"})
  void theHardestGoalDependsOnTheRules(
      RouteRules.Moves moves, RouteRules.Arrive arrive, int tilts) {
    // Only a steered ball can turn into the pocket at the bottom.
    Maze hook = Maze.of("....", "###.", "....", "#.##");
    TiltsNeeded needed =
        new TiltsNeeded(
            hook, new Cell(0, 0), new RouteRules(moves, arrive, RouteRules.Minimize.TILTS));

    assertThat(needed.mostTilts()).isEqualTo(tilts);
    assertThat(needed.hardest()).isEqualTo(tilts == 4 ? new Cell(3, 1) : new Cell(2, 0));
  }

  @Test
  void movingRocksMakesAPuzzleHarderThanDrawingAnew() {
    MazeRecipe recipe = new MazeRecipe(MazeRecipe.Algorithm.ROCKS, 10, 10, false, 0.2);
    RouteProblem puzzle = Puzzles.generate(recipe, RouteRules.USUAL, 30, 1);

    assertThat(new TiltsNeeded(puzzle.maze(), puzzle.start(), RouteRules.USUAL).mostTilts())
        .isGreaterThanOrEqualTo(30);
    assertThat(puzzle.maze().openCellCount()).isBetween(70, 90);
    assertThat(Puzzles.generate(recipe, RouteRules.USUAL, 30, 1)).isEqualTo(puzzle);
  }

  @Test
  void aChaseNeedsThreeCellsAndUsesAllThree() {
    ChaseProblem smallest = Chases.generate(1, 3, 0, 0, false, 1);

    assertThat(Set.of(smallest.pony(), smallest.domokun(), smallest.exit())).hasSize(3);
    assertThat(smallest.defaultTurnLimit()).isEqualTo(300);
    assertThatThrownBy(() -> Chases.generate(1, 2, 0, 0, false, 1))
        .hasMessageContaining("too small");
  }
}
