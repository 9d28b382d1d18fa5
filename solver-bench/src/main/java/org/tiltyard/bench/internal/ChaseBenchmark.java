package org.tiltyard.bench.internal;

import java.util.List;
import java.util.stream.IntStream;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.tiltyard.api.ChasePlayer;
import org.tiltyard.api.ChaseStrategy;
import org.tiltyard.api.PreparedChase;
import org.tiltyard.model.Cell;
import org.tiltyard.model.ChaseGame;
import org.tiltyard.model.ChaseProblem;
import org.tiltyard.model.ChaseResult;
import org.tiltyard.model.Move;
import org.tiltyard.model.SeededRandom;
import org.tiltyard.model.random.Chases;

/** Times one strategy: how soon it is ready, and how fast a game with it runs. */
@State(Scope.Thread)
public class ChaseBenchmark {
  private static final int MAZES = 16;

  @Param("")
  public String solver;

  @Param public ChaseBoard board;

  @Param("5")
  public int difficulty;

  private ChaseStrategy subject;
  private List<ChaseProblem> problems;
  private int next;

  /** For JMH. */
  public ChaseBenchmark() {}

  @Setup
  public void load() {
    subject = Jmh.solversInFork().get(ChaseStrategy.class, solver);
    problems = IntStream.range(0, MAZES).mapToObj(seed -> board.problem(difficulty, seed)).toList();
  }

  /** From a problem to the first move, which a strategy may put its work off until. */
  @Benchmark
  public Move ready() {
    ChaseProblem problem = problems.get(next++ % MAZES);
    return subject.start(problem).move(problem.pony(), problem.domokun());
  }

  /** The strategy's move and Domokun's, with a share of starting the next game. */
  @Benchmark
  public Cell turn(Games games) {
    return games.playTurn();
  }

  /** An endless series of games, each with new places and a new seed. */
  @State(Scope.Thread)
  public static class Games {
    private final SeededRandom random = new SeededRandom(1);
    private List<ChaseProblem> problems;
    private List<PreparedChase> prepared;
    private ChaseGame game;
    private ChasePlayer player;
    private int turnLimit;

    /** For JMH. */
    public Games() {}

    @Setup
    public void prepare(ChaseBenchmark benchmark) {
      problems = benchmark.problems;
      prepared = problems.stream().map(benchmark.subject::prepare).toList();
      turnLimit = problems.get(0).defaultTurnLimit();
      startGame();
    }

    private void startGame() {
      int maze = random.nextInt(MAZES);
      ChaseProblem problem = Chases.placedAnew(problems.get(maze), random);
      game = new ChaseGame(problem, random.nextLong());
      player = prepared.get(maze).start(problem.pony(), problem.domokun());
    }

    private Cell playTurn() {
      if (game.result() != ChaseResult.UNFINISHED || game.turns() == turnLimit) {
        startGame();
      }
      game.play(player.move(game.pony(), game.domokun()));
      return game.pony();
    }
  }
}
