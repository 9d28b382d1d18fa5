package org.tiltyard.chase;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.LongSummaryStatistics;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.tiltyard.api.ChasePlayer;
import org.tiltyard.api.ChaseStrategy;
import org.tiltyard.api.PreparedChase;
import org.tiltyard.contract.ChaseStrategyContract;
import org.tiltyard.contract.internal.Seeds;
import org.tiltyard.model.Cell;
import org.tiltyard.model.ChaseGame;
import org.tiltyard.model.ChaseProblem;
import org.tiltyard.model.ChaseResult;
import org.tiltyard.model.Maze;
import org.tiltyard.model.Move;
import org.tiltyard.model.SeededRandom;
import org.tiltyard.model.random.Chases;
import org.tiltyard.reference.ChaseOdds;

class OptimalStrategyTest extends ChaseStrategyContract {
  @Override
  protected ChaseStrategy strategy() {
    return new OptimalStrategy();
  }

  @ParameterizedTest
  @ValueSource(ints = {0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10})
  @Seeds(few = 2, all = 6)
  void winsAsOftenAsItPredictsAndSoon(int difficulty, int seeds) {
    double surplus = 0;
    double variance = 0;
    LongSummaryStatistics turns = new LongSummaryStatistics();
    for (int seed = 0; seed < seeds; seed++) {
      ChaseProblem board =
          Chases.generate(11, 12, List.of(0.0, 0.1, 0.5).get(seed % 3), difficulty, false, seed);
      ChaseOdds odds = ChaseOdds.of(board);
      PreparedChase prepared = strategy().prepare(board);
      SeededRandom random = new SeededRandom(seed);
      for (int round = 0; round < 700; round++) {
        ChaseProblem problem = Chases.placedAnew(board, random);
        double chance = odds.winChance(problem.pony(), problem.domokun());
        ChaseGame game =
            play(problem, prepared.start(problem.pony(), problem.domokun()), random.nextLong());

        assertThat(game.result()).isNotEqualTo(ChaseResult.UNFINISHED);
        boolean won = game.result() == ChaseResult.WON;
        assertThat(chance).as("a sure end came out otherwise").isNotEqualTo(won ? 0.0 : 1.0);
        surplus += (won ? 1 : 0) - chance;
        variance += chance * (1 - chance);
        turns.accept(game.turns());
      }
    }
    assertThat(Math.abs(surplus)).isLessThanOrEqualTo(3.5 * Math.sqrt(variance) + 1e-9);
    assertThat(turns.getAverage()).isLessThan(100);
    assertThat(turns.getMax()).isLessThan(2500);
  }

  @Test
  void goesStraightToTheExitWhenNothingCanStopIt() {
    ChaseProblem problem =
        new ChaseProblem(Maze.of("........#.."), new Cell(0, 0), new Cell(0, 9), new Cell(0, 7), 5);

    assertThat(play(problem, strategy().start(problem), 1).turns()).isEqualTo(7);
  }

  @Test
  void showsTheWayRoundWhileItGoesAwayFromTheExit() {
    Maze ring = Maze.of(".....", ".###.", ".....");
    ChaseProblem problem =
        new ChaseProblem(ring, new Cell(0, 1), new Cell(0, 3), new Cell(0, 4), 10);
    ChasePlayer player = strategy().start(problem);

    assertThat(player.move(problem.pony(), problem.domokun())).isEqualTo(Move.WEST);
    assertThat(player.escapeRoute())
        .containsExactly(new Cell(0, 0), new Cell(1, 0), new Cell(2, 0));
    player.move(new Cell(2, 3), new Cell(0, 0));
    assertThat(player.escapeRoute()).isEmpty();
  }

  @Test
  void showsItsExitPathAndNeverStepsOntoDomokunAtTheExit() {
    ChaseProblem problem =
        new ChaseProblem(Maze.of("....."), new Cell(0, 1), new Cell(0, 4), new Cell(0, 2), 10);
    ChasePlayer player = strategy().start(problem);

    assertThat(player.move(problem.pony(), problem.exit())).isNotEqualTo(Move.EAST);
    assertThat(player.exitPath()).containsExactly(problem.exit());
  }
}
