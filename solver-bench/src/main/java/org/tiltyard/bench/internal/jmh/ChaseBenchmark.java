package org.tiltyard.bench.internal.jmh;

import java.util.List;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.tiltyard.api.ChasePlayer;
import org.tiltyard.api.ChaseStrategy;
import org.tiltyard.api.PreparedChase;
import org.tiltyard.api.ProblemKind;
import org.tiltyard.bench.internal.workload.ChaseWorkloads;
import org.tiltyard.model.Cell;
import org.tiltyard.model.ChaseGame;
import org.tiltyard.model.ChaseProblem;
import org.tiltyard.model.ChaseResult;
import org.tiltyard.model.Move;
import org.tiltyard.model.SeededRandom;
import org.tiltyard.model.random.Chases;

/**
 * How long does a strategy think, before its first move and in each later turn? No move is wrong,
 * so there is no answer to check. {@code tiltyard bench --problem chase} also counts who wins.
 *
 * <pre>
 * java -jar benchmarks.jar ChaseBenchmark.firstMove -p solver=optimal -p workload=perfect-side25
 * </pre>
 */
public class ChaseBenchmark extends UsualSettings {
  /** JMH runs every combination of these values, or of those given with {@code -p}. */
  @State(Scope.Thread)
  public abstract static class Parameters {
    @Param({"shortest", "flee", "optimal"})
    public String solver;

    /** {@link ChaseWorkloads} says what these names mean, and how to ask for other sizes. */
    @Param({"perfect", "loops5"})
    public String workload;

    @Param("1")
    public long seed;
  }

  /** A strategy, and boards that it has not prepared. */
  @State(Scope.Thread)
  public static class Boards extends Parameters {
    ChaseStrategy strategy;
    Rotation<ChaseProblem> boards;

    @Setup
    public void setUp() {
      strategy = SolverLookup.find(ProblemKind.CHASE, solver);
      boards = new Rotation<>(ChaseWorkloads.boards(workload, seed));
      // One move loads the strategy's classes, and shows a crash before anything is timed.
      SetupFailure.blameSolver(
          boards.next(), board -> strategy.start(board).move(board.pony(), board.domokun()));
    }
  }

  /**
   * Times the start of a game together with its first move, because a strategy may put its work off
   * until it is first asked.
   */
  @Benchmark
  public Move firstMove(Boards state) {
    ChaseProblem board = state.boards.next();
    return state.strategy.start(board).move(board.pony(), board.domokun());
  }

  /**
   * An endless series of chases on prepared boards, each with new starting cells and a new seed.
   */
  @State(Scope.Thread)
  public static class Games extends Parameters {
    private List<ChaseProblem> boards;
    private List<PreparedChase> prepared;
    private SeededRandom random;
    private int turnLimit;
    private ChaseGame game;
    ChasePlayer player;

    @Setup
    public void setUp() {
      ChaseStrategy strategy = SolverLookup.find(ProblemKind.CHASE, solver);
      boards = ChaseWorkloads.boards(workload, seed);
      prepared =
          boards.stream()
              .map(board -> SetupFailure.blameSolver(board, each -> prepare(strategy, each)))
              .toList();
      random = new SeededRandom(seed);
      turnLimit = boards.get(0).defaultTurnLimit();
      startGame();
    }

    /**
     * Prepares a board and makes one move on it, so that work which a strategy puts off until its
     * first move is not timed as part of a turn.
     */
    private static PreparedChase prepare(ChaseStrategy strategy, ChaseProblem board) {
      PreparedChase ready = strategy.prepare(board);
      ready.start(board.pony(), board.domokun()).move(board.pony(), board.domokun());
      return ready;
    }

    /** Returns the current game, or a new game if the current game is over. */
    ChaseGame unfinishedGame() {
      if (game.result() != ChaseResult.UNFINISHED || game.turns() == turnLimit) {
        startGame();
      }
      return game;
    }

    private void startGame() {
      int board = random.nextInt(boards.size());
      ChaseProblem problem = Chases.placedAnew(boards.get(board), random);
      game = new ChaseGame(problem, random.nextLong());
      player = prepared.get(board).start(problem.pony(), problem.domokun());
    }
  }

  /** Times the strategy's move and Domokun's reply, with a share of starting each game. */
  @Benchmark
  public Cell turn(Games state) {
    ChaseGame game = state.unfinishedGame();
    game.play(state.player.move(game.pony(), game.domokun()));
    return game.pony();
  }
}
