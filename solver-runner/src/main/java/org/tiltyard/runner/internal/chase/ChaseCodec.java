package org.tiltyard.runner.internal.chase;

import static java.util.Objects.requireNonNull;

import com.google.common.base.Splitter;
import com.google.common.cache.Cache;
import com.google.common.cache.CacheBuilder;
import com.google.errorprone.annotations.CanIgnoreReturnValue;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.tiltyard.api.ChasePlayer;
import org.tiltyard.api.ChaseStrategy;
import org.tiltyard.api.PreparedChase;
import org.tiltyard.api.ProblemKind;
import org.tiltyard.api.Solver;
import org.tiltyard.io.MazeFileReader;
import org.tiltyard.io.ProblemJson;
import org.tiltyard.io.ReadOptions;
import org.tiltyard.io.TextInput;
import org.tiltyard.io.internal.print.JsonLine;
import org.tiltyard.io.internal.text.CellText;
import org.tiltyard.model.Cell;
import org.tiltyard.model.ChaseProblem;
import org.tiltyard.model.Move;
import org.tiltyard.runner.internal.Fault;
import org.tiltyard.runner.internal.problem.ProblemHost;
import org.tiltyard.runner.internal.process.HostMessages;
import org.tiltyard.runner.internal.process.SolverProcess;

/**
 * A chase takes many questions. The judge sends a maze, then the places of a game, and then asks
 * move by move. The playground has many games open, so each of its questions names its game and its
 * maze.
 */
public final class ChaseCodec implements ProblemHost {
  private static final String BOARD = "board";
  private static final String PLACE = "place";
  private static final String MOVE = "move";
  private static final String ADVISE = "advise";

  private final Cache<List<Object>, PreparedChase> boards =
      CacheBuilder.newBuilder().concurrencyLevel(1).maximumSize(12).build();
  private final Cache<List<Object>, ChasePlayer> games =
      CacheBuilder.newBuilder().concurrencyLevel(1).maximumSize(12).build();
  private @Nullable PreparedChase board;
  private @Nullable ChasePlayer player;

  @Override
  public ProblemKind<?> kind() {
    return ProblemKind.CHASE;
  }

  public static void prepare(SolverProcess process, ChaseProblem problem) throws Fault {
    ask(process, BOARD, ProblemJson.of(problem));
  }

  public static void start(SolverProcess process, Cell pony, Cell domokun) throws Fault {
    ask(process, PLACE, pony + ";" + domokun);
  }

  public static Move move(SolverProcess process, Cell pony, Cell domokun) throws Fault {
    String answer = ask(process, MOVE, pony + ";" + domokun);
    return Move.named(answer)
        .orElseThrow(
            () ->
                new Fault(
                    Fault.Kind.WRONG_ANSWER, "it answered " + answer + ", which is not a move"));
  }

  /**
   * Returns, as JSON, the strategy's {@code move}, {@code exit_path} and {@code escape_route}.
   *
   * @param game letters and digits that tell this game from the others
   */
  public static String advise(
      SolverProcess process, String game, ChaseProblem problem, Cell pony, Cell domokun)
      throws Fault {
    return ask(process, ADVISE, pony + ";" + domokun + ";" + game + ";" + ProblemJson.of(problem));
  }

  @CanIgnoreReturnValue
  private static String ask(SolverProcess process, String word, String argument) throws Fault {
    return process.ask(HostMessages.ASK + " " + word + " " + argument);
  }

  @Override
  public Work read(Solver solver, String question) {
    List<String> parts = Splitter.on(';').splitToList(HostMessages.argumentOf(question));
    return Work.of(
        () -> 0, () -> answer((ChaseStrategy) solver, HostMessages.wordOf(question), parts));
  }

  private @Nullable Object answer(ChaseStrategy strategy, String word, List<String> parts) {
    if (word.equals(BOARD)) {
      // The old tables go first: two sets may not fit in memory.
      board = null;
      board = strategy.prepare(problemOf(parts.get(0)));
      return "";
    }
    Cell pony = CellText.parse(parts.get(0));
    Cell domokun = CellText.parse(parts.get(1));
    if (word.equals(PLACE)) {
      player = requireNonNull(board, "prepare() returned null").start(pony, domokun);
      return "";
    }
    return word.equals(MOVE)
        ? requireNonNull(player, "start() returned null").move(pony, domokun)
        : advice(
            playerOf(strategy, parts.get(2), problemOf(parts.get(3)), pony, domokun),
            pony,
            domokun);
  }

  private ChasePlayer playerOf(
      ChaseStrategy strategy, String game, ChaseProblem problem, Cell pony, Cell domokun) {
    // No game starts with Domokun on the exit, though one may be taken up there.
    Cell first =
        !domokun.equals(problem.exit())
            ? domokun
            : pony.equals(problem.domokun()) ? problem.pony() : problem.domokun();
    return games
        .asMap()
        .computeIfAbsent(
            List.of(strategy, problem, game),
            newGame ->
                boards
                    .asMap()
                    .computeIfAbsent(
                        List.of(strategy, problem), newBoard -> strategy.prepare(problem))
                    .start(pony, first));
  }

  private static JsonLine advice(ChasePlayer player, Cell pony, Cell domokun) {
    return new JsonLine()
        .with("move", requireNonNull(player.move(pony, domokun), "move() returned null"))
        .with("exit_path", cells(player.exitPath()))
        .with("escape_route", cells(player.escapeRoute()));
  }

  /** A plug-in's path may be endless. */
  private static List<Cell> cells(List<Cell> path) {
    return path.stream().limit(1000).toList();
  }

  private static ChaseProblem problemOf(String json) {
    return MazeFileReader.readChase(TextInput.of("the judge", json), ReadOptions.NONE).toChase();
  }
}
