package org.tiltyard.judge.internal.sink;

import com.google.common.collect.ImmutableMap;
import com.google.common.collect.Lists;
import com.google.common.collect.Range;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.tiltyard.judge.internal.Explanation;
import org.tiltyard.judge.internal.MazeCuts;
import org.tiltyard.judge.internal.Shrinker;
import org.tiltyard.judge.internal.Suite;
import org.tiltyard.model.Direction;
import org.tiltyard.model.SeededRandom;
import org.tiltyard.model.SinkAnswer;
import org.tiltyard.model.SinkProblem;
import org.tiltyard.model.random.MazeRecipe;
import org.tiltyard.reference.SinkRecipe;
import org.tiltyard.reference.SinkReference;
import org.tiltyard.runner.internal.problem.ProblemType;
import org.tiltyard.runner.internal.problem.Reply;
import org.tiltyard.runner.internal.sink.SinkType;

/**
 * The judge's part for sink puzzles. Small, crowded boards catch the known mistakes: moving the
 * rear piece first, missing a blocker that falls after the last ball, and a set of visited states
 * that leaves out a piece.
 */
public final class SinkSuite implements Suite<SinkProblem, SinkAnswer> {
  private static final int CASES = 40;
  private static final Duration LIMIT = Duration.ofSeconds(1);

  private static final MazeCuts<SinkProblem> MAZE =
      new MazeCuts<>(
          SinkProblem::maze,
          problem -> Stream.concat(problem.pieces().stream(), problem.holes().stream()),
          (problem, maze, moved) ->
              new SinkProblem(
                  maze,
                  Lists.transform(problem.balls(), moved::apply),
                  Lists.transform(problem.blockers(), moved::apply),
                  Lists.transform(problem.holes(), moved::apply)));

  @Override
  public ProblemType<SinkProblem, SinkAnswer> type() {
    return SinkType.INSTANCE;
  }

  @Override
  public Map<String, Group<SinkProblem, SinkAnswer>> groups() {
    return ImmutableMap.of(
        "one-ball",
        drawn(CASES / 2, LIMIT, (number, random) -> small(number, 1, 0, random)),
        "trains",
        drawn(CASES, LIMIT, (number, random) -> small(number, 2 + number % 3, 0, random)),
        "blockers",
        drawn(
            CASES,
            LIMIT,
            (number, random) -> small(number, 1 + number % 2, 1 + number % 3, random)),
        SCALE,
        drawn(3, Duration.ofSeconds(3), (number, random) -> large(random)));
  }

  /** Every fifth case is taken as it comes, so that some have no plan. */
  private static SinkProblem small(int number, int balls, int blockers, SeededRandom random) {
    MazeRecipe maze = MazeRecipe.rocks(5, 5 + number % 2, 0.15);
    SinkRecipe recipe = new SinkRecipe(maze, balls, blockers, number % 7 == 6 ? 2 : 1);
    return number % 5 == 4 ? recipe.any(random) : recipe.solvable(1 + number % 4, random);
  }

  /** A plain search in Python has time for this many states. */
  private static SinkProblem large(SeededRandom random) {
    SinkRecipe recipe = new SinkRecipe(MazeRecipe.rocks(7, 7, 0.12), 4, 3, 1);
    return Stream.generate(() -> recipe.solvable(10, random))
        .filter(
            puzzle -> Range.closed(1500L, 8000L).contains(SinkReference.solve(puzzle).expanded()))
        .findFirst()
        .orElseThrow();
  }

  @Override
  public void reduce(Shrinker<SinkProblem> shrinker) {
    shrinker.cutList(
        SinkProblem::balls,
        1,
        (old, balls) -> new SinkProblem(old.maze(), balls, old.blockers(), old.holes()));
    shrinker.cutList(
        SinkProblem::blockers,
        0,
        (old, blockers) -> new SinkProblem(old.maze(), old.balls(), blockers, old.holes()));
    shrinker.cutList(
        SinkProblem::holes,
        1,
        (old, holes) -> new SinkProblem(old.maze(), old.balls(), old.blockers(), holes));
    // A puzzle some tilts later has a shorter plan, and often the same trap.
    for (Direction way : Direction.values()) {
      shrinker.lower(
          1, once -> shrinker.best().after(way).filter(later -> isShorter(later, shrinker.best())));
    }
    MAZE.cutLines(shrinker);
    MAZE.cutWalls(shrinker);
  }

  private boolean isShorter(SinkProblem later, SinkProblem puzzle) {
    int tilts = type().solve(later).letters().length();
    return tilts > 0 && tilts < type().solve(puzzle).letters().length();
  }

  @Override
  public Explanation explain(
      Reply<SinkProblem, SinkAnswer> smallest, List<Reply<SinkProblem, SinkAnswer>> replies) {
    SinkProblem problem = smallest.problem();
    SinkAnswer right = smallest.question().right();
    return new Explanation(
        "O is a ball, B a blocker and @ a hole",
        problem.maze(),
        Explanation.marks(problem.balls(), problem.blockers(), problem.holes()),
        List.of(
            right.plan().isPresent() ? "a best plan is " + right.letters() : "there is no plan",
            smallest.mistake()),
        "",
        "");
  }

  /** Collections of puzzles state only the fewest tilts, or -1. */
  @Override
  public Optional<String> correction(SinkProblem problem, String stated) {
    if (!stated.matches("-?\\d+")) {
      return Suite.super.correction(problem, stated);
    }
    String tilts = String.valueOf(type().solve(problem).plan().map(List::size).orElse(-1));
    return Optional.of(tilts).filter(right -> !right.equals(stated));
  }

  @Override
  public String replayCommand(String file) {
    return "tiltyard draw " + file;
  }
}
