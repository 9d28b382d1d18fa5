package org.tiltyard.bench.internal.workloads;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.tiltyard.api.ChasePlayer;
import org.tiltyard.api.ChaseStrategy;
import org.tiltyard.api.PreparedChase;
import org.tiltyard.api.ProblemKind;
import org.tiltyard.api.Solver;
import org.tiltyard.io.ChaseSetup;
import org.tiltyard.io.TextInput;
import org.tiltyard.model.Cell;
import org.tiltyard.model.ChaseGame;
import org.tiltyard.model.ChaseProblem;
import org.tiltyard.model.ChaseResult;
import org.tiltyard.model.InvalidProblemException;
import org.tiltyard.model.Maze;
import org.tiltyard.model.SeededRandom;
import org.tiltyard.model.random.Chases;

/** The chase workloads: the speed of a turn, the time to be ready, and the tournament. */
public final class ChaseDiscipline implements Discipline {
  private static final int MAZES = 16;

  /** For {@link java.util.ServiceLoader}. */
  public ChaseDiscipline() {}

  @Override
  public ProblemKind<?> problem() {
    return ProblemKind.CHASE;
  }

  @Override
  public List<String> entryGroups() {
    return List.of("legal");
  }

  @Override
  public List<Workload> workloads(Choices choices) {
    long seed = choices.seed();
    List<Workload> all = new ArrayList<>();
    all.add(
        new Workload(
            "a turn",
            "15 x 15, perfect, difficulty 5, with a share of starting each game",
            "perfect",
            "",
            0,
            true,
            false,
            () -> new Turns(boards(15, 0, 5, seed), seed)));
    for (Path file : choices.files()) {
      all.add(
          new Workload(
              file.toString(),
              "a turn on your own maze",
              "",
              "",
              0,
              false,
              false,
              () -> new Turns(List.of(read(file)), seed)));
    }
    // Difficulty 2 takes the most sweeps to settle.
    addSweep(all, choices, 0, 2);
    if (!choices.quick()) {
      IntStream.rangeClosed(0, ChaseProblem.MAX_DIFFICULTY)
          .filter(difficulty -> difficulty != 2)
          .forEach(difficulty -> addSweep(all, choices, 0, difficulty));
      addSweep(all, choices, 0.05, 0);
      addSweep(all, choices, 0.05, 2);
    }
    return all;
  }

  private static void addSweep(List<Workload> all, Choices choices, double loops, int difficulty) {
    String shape = Tournament.titleOf(loops, difficulty);
    for (int side : choices.quick() ? List.of(5, 10, 15) : List.of(8, 15, 25)) {
      all.add(
          new Workload(
              shape + ", maze side " + side,
              "time to the first move",
              shape,
              "maze side",
              side,
              false,
              false,
              () -> new Starts(boards(side, loops, difficulty, choices.seed()))));
    }
  }

  @Override
  public List<Tournament> tournaments(Choices choices) {
    return Stream.of(0.0, 0.5)
        .flatMap(
            loops ->
                Stream.of(0, 2, 5, 10)
                    .map(
                        difficulty ->
                            new Tournament(
                                loops, difficulty, choices.quick() ? 8 : 60, choices.seed())))
        .toList();
  }

  private static List<ChaseProblem> boards(int side, double loops, int difficulty, long seed) {
    return IntStream.range(0, MAZES)
        .mapToObj(maze -> Chases.generate(side, side, loops, difficulty, false, seed + maze))
        .toList();
  }

  private static ChaseProblem read(Path file) {
    try (TextInput input = TextInput.open(file)) {
      return ChaseSetup.read(input).toProblem();
    } catch (InvalidProblemException e) {
      throw new InvalidProblemException(file + ": " + e.getMessage());
    }
  }

  /** From a problem to the first move, which a strategy may put its work off until. */
  private record Starts(List<ChaseProblem> boards) implements Workload.Task {
    @Override
    public Maze maze() {
      return boards.get(0).maze();
    }

    @Override
    public List<Workload.Call> calls(Solver solver, boolean prepared) {
      return boards.stream()
          .map(
              board ->
                  new Workload.Call(
                      () ->
                          ((ChaseStrategy) solver).start(board).move(board.pony(), board.domokun()),
                      Optional.empty()))
          .toList();
    }
  }

  /** An endless series of games, each with new places and a new seed. */
  private static final class Turns implements Workload.Task {
    private final List<ChaseProblem> boards;
    private final SeededRandom random;
    private final int turnLimit;
    private @Nullable ChaseGame game;
    private @Nullable ChasePlayer player;

    Turns(List<ChaseProblem> boards, long seed) {
      this.boards = boards;
      random = new SeededRandom(seed);
      turnLimit = boards.get(0).defaultTurnLimit();
    }

    @Override
    public Maze maze() {
      return boards.get(0).maze();
    }

    @Override
    public List<Workload.Call> calls(Solver solver, boolean prepared) {
      List<PreparedChase> ready = boards.stream().map(((ChaseStrategy) solver)::prepare).toList();
      // Work that waits for the first move on a maze is no part of a turn.
      for (int maze = 0; maze < boards.size(); maze++) {
        ChaseProblem board = boards.get(maze);
        ready.get(maze).start(board.pony(), board.domokun()).move(board.pony(), board.domokun());
      }
      return List.of(new Workload.Call(() -> playTurn(ready), Optional.empty()));
    }

    private Cell playTurn(List<PreparedChase> ready) {
      if (game == null
          || player == null
          || game.result() != ChaseResult.UNFINISHED
          || game.turns() == turnLimit) {
        int maze = random.nextInt(boards.size());
        ChaseProblem problem = Chases.placedAnew(boards.get(maze), random);
        game = new ChaseGame(problem, random.nextLong());
        player = ready.get(maze).start(problem.pony(), problem.domokun());
      }
      game.play(player.move(game.pony(), game.domokun()));
      return game.pony();
    }
  }
}
