package org.tiltyard.judge.internal.tilt;

import com.google.common.collect.ImmutableMap;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.tiltyard.judge.internal.Explanation;
import org.tiltyard.judge.internal.MazeCuts;
import org.tiltyard.judge.internal.Shrinker;
import org.tiltyard.judge.internal.Suite;
import org.tiltyard.judge.internal.TimelineCuts;
import org.tiltyard.model.Cell;
import org.tiltyard.model.TiltProblem;
import org.tiltyard.reference.Trajectory;
import org.tiltyard.runner.internal.problem.ProblemType;
import org.tiltyard.runner.internal.problem.Reply;
import org.tiltyard.runner.internal.tilt.TiltType;

/**
 * Tilt's part in the judge.
 *
 * <p>The tests hold 32 plausible wrong solvers, and each must be caught under six seeds.
 */
public final class TiltSuite implements Suite<TiltProblem, Cell> {
  private static final String JUMPING = "jumping";
  private static final Duration LIMIT = Duration.ofSeconds(1);

  private static final MazeCuts<TiltProblem> MAZE =
      new MazeCuts<>(
          TiltProblem::maze,
          problem -> Stream.of(problem.start()),
          (problem, maze, moved) ->
              new TiltProblem(
                  maze, moved.apply(problem.start()), problem.timeline(), problem.endTime()));

  /** Where the opening events are cut, the ball starts where they would have left it. */
  private static final TimelineCuts<TiltProblem> TIMELINE =
      new TimelineCuts<>(
          TiltProblem::timeline,
          TiltProblem::endTime,
          (problem, timeline, newTime, skipped) ->
              new TiltProblem(
                  problem.maze(),
                  skipped == 0 ? problem.start() : Trajectory.of(problem).cellAt(skipped),
                  timeline,
                  newTime.applyAsLong(problem.endTime())));

  @Override
  public ProblemType<TiltProblem, Cell> type() {
    return TiltType.INSTANCE;
  }

  @Override
  public Map<String, Group<TiltProblem, Cell>> groups() {
    return ImmutableMap.<String, Group<TiltProblem, Cell>>builder()
        .put("examples", listed(LIMIT, random -> SmallCases.examples()))
        .put("timing", listed(LIMIT, SmallCases::timing))
        .put("walls", listed(LIMIT, SmallCases::walls))
        .put("corridors", listed(LIMIT, LargeCases::corridors))
        .put("bursts", listed(LIMIT, LargeCases::bursts))
        .put("random", listed(LIMIT, SmallCases::random))
        .put(SCALE, LargeCases::scale)
        .put(JUMPING, LargeCases::jumping)
        .buildOrThrow();
  }

  @Override
  public String optionalGroup() {
    return JUMPING;
  }

  @Override
  public String kindOf(TiltProblem problem) {
    return "tilt"
        + (problem.maze().hasThinWalls() ? " with thin walls" : "")
        + (problem.endTime() > Integer.MAX_VALUE ? " past 2^31 s" : "");
  }

  @Override
  public void reduce(Shrinker<TiltProblem> shrinker) {
    TIMELINE.cutEvents(shrinker);
    MAZE.cutLines(shrinker);
    TIMELINE.cutSeconds(shrinker);
    MAZE.cutWalls(shrinker);
  }

  @Override
  public Explanation explain(
      Reply<TiltProblem, Cell> smallest, List<Reply<TiltProblem, Cell>> replies) {
    return CounterexampleText.of(smallest, CommonMistake.behind(smallest, replies));
  }

  @Override
  public boolean hasUnseenWalls(TiltProblem problem) {
    return problem.maze().hasThinWalls();
  }

  @Override
  public String replayCommand(String file) {
    return "tiltyard solve " + file + " --explain";
  }

  @Override
  public Optional<String> correction(TiltProblem problem, String stated) {
    Cell right = type().solve(problem);
    List<String> numbers =
        Pattern.compile("-?\\d+")
            .matcher(stated)
            .results()
            .map(MatchResult::group)
            .limit(2)
            .toList();
    return numbers.equals(List.of("" + right.row(), "" + right.col()))
        ? Optional.empty()
        : Optional.of(right.toString());
  }
}
