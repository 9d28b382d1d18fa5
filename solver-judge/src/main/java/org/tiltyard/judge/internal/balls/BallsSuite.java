package org.tiltyard.judge.internal.balls;

import com.google.common.base.Ascii;
import com.google.common.collect.ImmutableMap;
import com.google.common.collect.Lists;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.stream.Stream;
import org.tiltyard.judge.internal.Explanation;
import org.tiltyard.judge.internal.MazeCuts;
import org.tiltyard.judge.internal.Shrinker;
import org.tiltyard.judge.internal.Suite;
import org.tiltyard.judge.internal.TimelineCuts;
import org.tiltyard.model.BallsOutcome;
import org.tiltyard.model.BallsProblem;
import org.tiltyard.model.Cell;
import org.tiltyard.model.Limits;
import org.tiltyard.model.Maze;
import org.tiltyard.model.SeededRandom;
import org.tiltyard.model.Timeline;
import org.tiltyard.model.random.BallsRecipe;
import org.tiltyard.model.random.MazeRecipe;
import org.tiltyard.model.random.Timelines;
import org.tiltyard.runner.internal.balls.BallsType;
import org.tiltyard.runner.internal.problem.ProblemType;
import org.tiltyard.runner.internal.problem.Reply;

/** The judge's part for many balls. Each group adds one thing to the groups before it. */
public final class BallsSuite implements Suite<BallsProblem, BallsOutcome> {
  private static final int CASES = 40;
  private static final Duration LIMIT = Duration.ofSeconds(1);

  private static final MazeCuts<BallsProblem> MAZE =
      new MazeCuts<>(
          BallsProblem::maze,
          problem -> Stream.concat(problem.balls().stream(), problem.holes().stream()),
          (problem, maze, moved) ->
              on(
                  problem,
                  maze,
                  Lists.transform(problem.balls(), moved::apply),
                  Lists.transform(problem.holes(), moved::apply)));

  /** A shorter period keeps the number of rounds. */
  private static final TimelineCuts<BallsProblem> TIMELINE =
      new TimelineCuts<>(
          BallsProblem::timeline,
          problem -> problem.period().orElse(problem.endTime()),
          (problem, timeline, newTime, skipped) -> {
            OptionalLong period = problem.period().stream().map(newTime).findAny();
            long endTime =
                problem.rounds() * period.orElse(0) + newTime.applyAsLong(problem.remainder());
            return under(problem, timeline, period, endTime);
          });

  @Override
  public ProblemType<BallsProblem, BallsOutcome> type() {
    return BallsType.INSTANCE;
  }

  @Override
  public Map<String, Group<BallsProblem, BallsOutcome>> groups() {
    return ImmutableMap.<String, Group<BallsProblem, BallsOutcome>>builder()
        .put("repeat", drawn(CASES, LIMIT, BallsSuite::repeating))
        .put("trains", drawn(CASES, LIMIT, (number, random) -> crowded(number, 0, random)))
        .put(
            "holes",
            drawn(CASES, LIMIT, (number, random) -> crowded(number, 1 + number % 3, random)))
        .put(SCALE, drawn(3, Duration.ofSeconds(3), BallsSuite::large))
        .buildOrThrow();
  }

  /** The first cases end soon. The rest have more rounds than anyone can play. */
  private static BallsProblem repeating(int number, SeededRandom random) {
    long latest = number < CASES / 2 ? 200 : number % 2 == 0 ? 1_000_000_000_000L : Limits.MAX_TIME;
    return small(1, 0, true, latest, random);
  }

  private static BallsProblem crowded(int number, int holes, SeededRandom random) {
    boolean repeats = number % 4 == 3;
    return small(2 + number % 9, holes, repeats, repeats ? 300 : 25, random);
  }

  /** Most tilts are too short to cross the board, so that the balls stop in its middle. */
  private static BallsProblem small(
      int balls, int holes, boolean repeats, long latest, SeededRandom random) {
    MazeRecipe maze = MazeRecipe.rocks(6 + random.nextInt(4), 6 + random.nextInt(4), 0.12);
    Timeline timeline = Timelines.bursts(2 + random.nextInt(6), 5, random.nextLong());
    long period = timeline.time(timeline.size() - 1) + 1 + random.nextInt(5);
    return new BallsRecipe(maze, balls, holes)
        .make(
            timeline,
            repeats ? OptionalLong.of(period) : OptionalLong.empty(),
            latest - random.nextLong(latest * 3 / 4),
            random);
  }

  private static BallsProblem large(int number, SeededRandom random) {
    MazeRecipe maze = MazeRecipe.rocks(100, 100, 0.16);
    if (number == 0) {
      return new BallsRecipe(maze, 2000, 0).spun(1_000_000_000, random);
    }
    Timeline timeline = Timelines.spread(10_000, 1_000_000_000, random.nextLong());
    return new BallsRecipe(maze, 100, number - 1)
        .make(timeline, OptionalLong.empty(), 1_000_000_000, random);
  }

  @Override
  public void reduce(Shrinker<BallsProblem> shrinker) {
    shrinker.lower(shrinker.best().rounds(), rounds -> withFewerRounds(shrinker.best(), rounds));
    shrinker.cutList(
        BallsProblem::balls,
        1,
        (problem, balls) -> on(problem, problem.maze(), balls, problem.holes()));
    shrinker.cutList(
        BallsProblem::holes,
        0,
        (problem, holes) -> on(problem, problem.maze(), problem.balls(), holes));
    TIMELINE.cutEvents(shrinker);
    MAZE.cutLines(shrinker);
    TIMELINE.cutSeconds(shrinker);
    MAZE.cutWalls(shrinker);
  }

  private static Optional<BallsProblem> withFewerRounds(BallsProblem problem, long rounds) {
    if (rounds > problem.rounds()) {
      return Optional.empty();
    }
    long endTime = problem.endTime() - rounds * problem.period().orElseThrow();
    return Optional.of(under(problem, problem.timeline(), problem.period(), endTime));
  }

  private static BallsProblem on(
      BallsProblem problem, Maze maze, List<Cell> balls, List<Cell> holes) {
    return new BallsProblem(
        maze, balls, holes, problem.timeline(), problem.period(), problem.endTime());
  }

  /** A period that never passes is dropped, since it would only distract. */
  private static BallsProblem under(
      BallsProblem problem, Timeline timeline, OptionalLong period, long endTime) {
    OptionalLong passing = period.stream().filter(seconds -> seconds < endTime).findAny();
    return new BallsProblem(
        problem.maze(), problem.balls(), problem.holes(), timeline, passing, endTime);
  }

  @Override
  public Explanation explain(
      Reply<BallsProblem, BallsOutcome> smallest, List<Reply<BallsProblem, BallsOutcome>> replies) {
    BallsProblem problem = smallest.problem();
    List<String> details = Lists.newArrayList("O is a ball at the start, and @ a hole");
    details.add(
        "expected " + Ascii.truncate(smallest.question().right().balls().toString(), 200, "..."));
    smallest
        .answer()
        .ifPresent(
            answer ->
                details.add("answered " + Ascii.truncate(answer.balls().toString(), 200, "...")));
    details.add(smallest.mistake());
    String period = problem.period().isPresent() ? ", period " + problem.period().getAsLong() : "";
    return new Explanation(
        "events " + problem.timeline() + period + ", end time " + problem.endTime(),
        problem.maze(),
        Explanation.marks(problem.balls(), List.of(), problem.holes()),
        details,
        "",
        "");
  }

  @Override
  public String replayCommand(String file) {
    return "tiltyard solve " + file + " --explain";
  }
}
