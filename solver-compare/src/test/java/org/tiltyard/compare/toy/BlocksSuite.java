package org.tiltyard.compare.toy;

import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.tiltyard.judge.internal.Explanation;
import org.tiltyard.judge.internal.MazeCuts;
import org.tiltyard.judge.internal.Shrinker;
import org.tiltyard.judge.internal.Suite;
import org.tiltyard.model.Cell;
import org.tiltyard.model.Maze;
import org.tiltyard.model.random.Mazes;
import org.tiltyard.runner.internal.problem.ProblemType;
import org.tiltyard.runner.internal.problem.Reply;

/** The judge's part: the cases, and the ways to make one smaller. */
public final class BlocksSuite implements Suite<Maze, Integer> {
  private static final MazeCuts<Maze> CUTS =
      new MazeCuts<>(maze -> maze, maze -> Stream.of(new Cell(0, 0)), (old, maze, moved) -> maze);

  @Override
  public ProblemType<Maze, Integer> type() {
    return new BlocksType();
  }

  @Override
  public Map<String, Group<Maze, Integer>> groups() {
    return Map.of(
        "random",
        drawn(
            10,
            Duration.ofSeconds(1),
            (number, random) -> Mazes.scattered(20, 30, 0.3, random.nextLong())));
  }

  @Override
  public void reduce(Shrinker<Maze> shrinker) {
    CUTS.cutLines(shrinker);
    CUTS.cutWalls(shrinker);
  }

  @Override
  public Explanation explain(Reply<Maze, Integer> smallest, List<Reply<Maze, Integer>> replies) {
    Maze maze = smallest.problem();
    return new Explanation("a " + maze, maze, Map.of(), List.of(smallest.mistake()), "", "");
  }

  @Override
  public String replayCommand(String file) {
    return "tiltyard draw " + file;
  }
}
