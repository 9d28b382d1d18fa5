package org.tiltyard.judge.internal.chase;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import com.google.common.base.Suppliers;
import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableMap;
import com.google.common.collect.Lists;
import com.google.common.hash.Hasher;
import com.google.common.hash.Hashing;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.Supplier;
import org.tiltyard.api.ProblemKind;
import org.tiltyard.io.ProblemJson;
import org.tiltyard.judge.internal.GroupResult;
import org.tiltyard.judge.internal.GroupSeeds;
import org.tiltyard.judge.internal.Referee;
import org.tiltyard.judge.internal.Referees;
import org.tiltyard.judge.internal.Report;
import org.tiltyard.judge.internal.Trial;
import org.tiltyard.model.Cell;
import org.tiltyard.model.ChaseGame;
import org.tiltyard.model.ChaseProblem;
import org.tiltyard.model.ChaseResult;
import org.tiltyard.model.Move;
import org.tiltyard.model.SeededRandom;
import org.tiltyard.model.random.Chases;
import org.tiltyard.reference.ChaseOdds;
import org.tiltyard.runner.internal.Fault;
import org.tiltyard.runner.internal.Verdict;
import org.tiltyard.runner.internal.chase.ChaseCodec;
import org.tiltyard.runner.internal.process.SolverProcess;

/**
 * Plays seeded games with a strategy. Domokun and its seed stay in this process. One group counts
 * the games that were played legally and in time, and three compare the wins with those of the best
 * play.
 */
public final class ChaseReferee implements Referee {
  private static final String LEGAL = "legal";

  /**
   * The share of the best play's wins that each group asks for. The built-in three pass in turn.
   */
  private static final ImmutableMap<String, Double> BARS =
      ImmutableMap.of("reach", 0.55, "evade", 0.79, "best", 0.95);

  /** The chase's part in the judge. */
  public static final class Part implements Referees {
    @Override
    public ProblemKind<?> kind() {
      return ProblemKind.CHASE;
    }

    @Override
    public Referee referee(long seed, List<String> extraCases) {
      return new ChaseReferee(seed);
    }
  }

  private record Setting(double loops, int difficulty) {}

  private static final List<Setting> SETTINGS =
      List.of(new Setting(0, 2), new Setting(0, 5), new Setting(0.05, 9), new Setting(0.5, 10));
  private static final int MAZES = 32;
  private static final int GAMES_PER_MAZE = 20;
  private static final int MAX_TURNS = 2000;
  private static final Duration GAME_LIMIT = Duration.ofSeconds(3);

  private record Game(int maze, ChaseProblem problem, long seed) {}

  private final List<Game> games = new ArrayList<>();
  private final Supplier<Integer> bestWins = Suppliers.memoize(this::countBestWins);

  public ChaseReferee(long seed) {
    SeededRandom random = GroupSeeds.randomFor(ProblemKind.CHASE, LEGAL, seed);
    for (int maze = 0; maze < MAZES; maze++) {
      Setting setting = SETTINGS.get(maze % SETTINGS.size());
      ChaseProblem board =
          Chases.generate(15, 15, setting.loops(), setting.difficulty(), false, random.nextLong());
      for (int game = 0; game < GAMES_PER_MAZE; game++) {
        games.add(new Game(maze, Chases.placedAnew(board, random), random.nextLong()));
      }
    }
  }

  @Override
  public ProblemKind<?> problem() {
    return ProblemKind.CHASE;
  }

  @Override
  public List<String> usualGroups() {
    return ImmutableList.<String>builder().add(LEGAL).addAll(BARS.keySet()).build();
  }

  @Override
  public List<String> allGroups() {
    return usualGroups();
  }

  @Override
  public String fingerprint(List<String> groups) {
    Hasher hash =
        Hashing.sha256().newHasher().putString(groups + " " + BARS + GAME_LIMIT + MAX_TURNS, UTF_8);
    games.forEach(
        game -> hash.putString(ProblemJson.of(game.problem()), UTF_8).putLong(game.seed()));
    return hash.hash().toString();
  }

  @Override
  public boolean groupsShareCases() {
    return true;
  }

  @Override
  public Report judge(Trial trial, List<String> groups) {
    Games played = new Games();
    GroupResult legal =
        trial.run(
            LEGAL,
            games.stream().<Trial.Task>map(game -> solver -> played.play(game, solver)).toList());
    List<GroupResult> results =
        groups.stream()
            .map(group -> group.equals(LEGAL) ? legal : measure(group, played.wins, legal))
            .toList();
    return new Report(trial.name(), results, "", List.of(), "");
  }

  private GroupResult measure(String group, int wins, GroupResult legal) {
    double bar = requireNonNull(BARS.get(group));
    double share = wins / (double) bestWins.get();
    String detail =
        String.format(
            Locale.ROOT,
            "%d wins are %.1f%% of the best play's %d; %.0f%% passes",
            wins,
            100 * share,
            bestWins.get(),
            100 * bar);
    Verdict failure = legal.verdict() == Verdict.AC ? Verdict.WA : legal.verdict();
    return GroupResult.of(
        group, share >= bar ? Verdict.AC : failure, share >= bar ? 1 : 0, 1, detail);
  }

  private int countBestWins() {
    int wins = 0;
    for (List<Game> onOneMaze : Lists.partition(games, GAMES_PER_MAZE)) {
      ChaseOdds odds = ChaseOdds.of(onOneMaze.get(0).problem());
      for (Game each : onOneMaze) {
        ChaseGame game = new ChaseGame(each.problem(), each.seed());
        while (isOn(game)) {
          game.play(odds.bestMove(game.pony(), game.domokun()).orElse(Move.STAY));
        }
        wins += game.result() == ChaseResult.WON ? 1 : 0;
      }
    }
    return wins;
  }

  private static boolean isOn(ChaseGame game) {
    return game.result() == ChaseResult.UNFINISHED && game.turns() < MAX_TURNS;
  }

  /** One strategy's games. */
  private static final class Games {
    private int preparedMaze = -1;
    private int wins;

    /** A bump fails the case but does not end the game, since by the rules it is a stay. */
    void play(Game each, SolverProcess solver) throws Fault {
      preparedMaze = solver.needsRestart() ? -1 : preparedMaze;
      solver.beginCase(GAME_LIMIT);
      if (preparedMaze != each.maze()) {
        preparedMaze = -1;
        ChaseCodec.prepare(solver, each.problem());
        preparedMaze = each.maze();
      }
      ChaseGame game = new ChaseGame(each.problem(), each.seed());
      ChaseCodec.start(solver, game.pony(), game.domokun());
      String bump = "";
      while (isOn(game)) {
        Cell before = game.pony();
        Move move = ChaseCodec.move(solver, before, game.domokun());
        game.play(move);
        if (move != Move.STAY && game.pony().equals(before) && bump.isEmpty()) {
          bump =
              "in turn "
                  + game.turns()
                  + " it moved "
                  + move
                  + " from "
                  + before
                  + ", into a wall; to wait, answer STAY";
        }
      }
      wins += game.result() == ChaseResult.WON ? 1 : 0;
      if (!bump.isEmpty()) {
        throw new Fault(Fault.Kind.WRONG_ANSWER, bump);
      }
    }
  }
}
