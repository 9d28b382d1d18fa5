package org.tiltyard.app.internal.chase;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.tiltyard.api.ChasePlayer;
import org.tiltyard.api.ChaseStrategy;
import org.tiltyard.api.Discovered;
import org.tiltyard.api.PreparedChase;
import org.tiltyard.app.internal.SolverFailure;
import org.tiltyard.model.Cell;
import org.tiltyard.model.ChaseGame;
import org.tiltyard.model.ChaseProblem;
import org.tiltyard.model.Maze;
import org.tiltyard.model.Move;

class GameLoopTest {
  private static final ChaseProblem CORRIDOR =
      new ChaseProblem(Maze.of("....#."), new Cell(0, 0), new Cell(0, 5), new Cell(0, 3), 0);

  private int preparations;

  private GameLoop loop(ChasePlayer player, Optional<Long> maxTurns) {
    ChaseStrategy strategy =
        new ChaseStrategy() {
          @Override
          public String name() {
            return "mine";
          }

          @Override
          public ChasePlayer start(ChaseProblem problem) {
            return player;
          }

          @Override
          public PreparedChase prepare(ChaseProblem problem) {
            preparations++;
            return (pony, domokun) -> player;
          }
        };
    return new GameLoop(new Discovered<>("mine", strategy, Optional.empty()), maxTurns);
  }

  private static List<String> play(GameLoop loop) {
    List<String> seen = new ArrayList<>();
    loop.play(
        new ChaseGame(CORRIDOR, 1),
        loop.playerFor(CORRIDOR),
        frame -> seen.add(frame.get().lines().get(0)),
        turn -> seen.add(turn.pony().toString()));
    return seen;
  }

  @Test
  void showsEachTurnUpToTheLimitAndPreparesOnce() {
    GameLoop loop = loop((pony, domokun) -> Move.EAST, Optional.of(2L));

    assertThat(play(loop))
        .containsExactly("P..E#D", "[0, 1]", ".P.E#D", "[0, 2]")
        .isEqualTo(play(loop));
    assertThat(preparations).isOne();
  }

  @Test
  void blamesTheStrategyForANullMove() {
    assertThatThrownBy(() -> play(loop((pony, domokun) -> null, Optional.empty())))
        .isInstanceOf(SolverFailure.class)
        .hasMessageContainingAll("mine threw", "move() returned null");
  }
}
