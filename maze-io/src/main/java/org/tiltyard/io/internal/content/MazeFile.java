package org.tiltyard.io.internal.content;

import static java.util.Optional.empty;

import com.google.common.collect.ImmutableSet;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.Stream;
import org.tiltyard.model.Cell;
import org.tiltyard.model.ChaseProblem;
import org.tiltyard.model.ChaseReplay;
import org.tiltyard.model.InvalidProblemException;
import org.tiltyard.model.Maze;
import org.tiltyard.model.RouteProblem;
import org.tiltyard.model.RouteRules;
import org.tiltyard.model.TiltProblem;
import org.tiltyard.model.Timeline;

/**
 * All that a file says of one maze. Only the maze is sure to be there, and the rest is not yet
 * checked against it. A chase's pony is the start, and its exit is the goal.
 *
 * @param arrive is kept beside the rules, because rules that steer always arrive by passing, but an
 *     option may yet make the ball roll
 * @param game is present if the file is a saved game
 */
public record MazeFile(
    Maze maze,
    Optional<Cell> start,
    List<Cell> goals,
    Optional<Cell> domokun,
    Optional<Timeline> timeline,
    Optional<Long> endTime,
    Optional<RouteRules> statedRules,
    RouteRules.Arrive arrive,
    OptionalInt difficulty,
    boolean safeStay,
    Optional<ChaseReplay> game) {

  /** Takes a maze with the cells that are marked in it. */
  public MazeFile(Maze maze, Optional<Cell> start, List<Cell> goals, Optional<Cell> domokun) {
    this(maze, start, goals, domokun, empty(), empty(), empty());
  }

  private MazeFile(
      Maze maze,
      Optional<Cell> start,
      List<Cell> goals,
      Optional<Cell> domokun,
      Optional<Timeline> timeline,
      Optional<Long> endTime,
      Optional<RouteRules> rules) {
    this(
        maze,
        start,
        List.copyOf(goals),
        domokun,
        timeline,
        endTime,
        rules,
        rules.orElse(RouteRules.USUAL).arrive(),
        OptionalInt.empty(),
        false,
        empty());
  }

  public static MazeFile of(Maze maze) {
    return new MazeFile(maze, empty(), List.of(), empty());
  }

  public static MazeFile of(TiltProblem problem) {
    Optional<Cell> start = Optional.of(problem.start());
    Optional<Timeline> timeline = Optional.of(problem.timeline());
    Optional<Long> endTime = Optional.of(problem.endTime());
    return new MazeFile(problem.maze(), start, List.of(), empty(), timeline, endTime, empty());
  }

  public static MazeFile of(RouteProblem problem) {
    Optional<Cell> start = Optional.of(problem.start());
    List<Cell> goals = List.copyOf(problem.goals());
    Optional<RouteRules> rules = Optional.of(problem.rules());
    return new MazeFile(problem.maze(), start, goals, empty(), empty(), empty(), rules);
  }

  /** Takes the micromouse contest's cells: from the bottom left to those in the centre. */
  public static MazeFile ofContest(Maze maze) {
    List<Cell> centre =
        Stream.of((maze.rows() - 1) / 2, maze.rows() / 2)
            .flatMap(
                row ->
                    Stream.of(new Cell(row, (maze.cols() - 1) / 2), new Cell(row, maze.cols() / 2)))
            .distinct()
            .toList();
    return new MazeFile(maze, Optional.of(new Cell(maze.rows() - 1, 0)), centre, empty());
  }

  /** Returns the route's rules, which are the usual ones where the file is silent. */
  public RouteRules rules() {
    return statedRules.orElse(RouteRules.USUAL);
  }

  /** Returns a chase's exit. If there are several goals, none is the exit. */
  public Optional<Cell> exit() {
    return goals.size() == 1 ? Optional.of(goals.get(0)) : empty();
  }

  /**
   * Returns the chase just as the file gives it.
   *
   * @throws InvalidProblemException if the file gives no valid chase
   */
  public ChaseProblem toChase() {
    if (start.isEmpty() || domokun.isEmpty() || goals.size() != 1) {
      throw new InvalidProblemException(
          "a chase needs the pony, Domokun and one exit; mark them P, D and E");
    }
    return new ChaseProblem(
        maze, start.get(), domokun.get(), goals.get(0), difficulty.orElse(0), safeStay);
  }

  /**
   * Returns the route problem just as the file gives it.
   *
   * @throws InvalidProblemException if the file gives no valid problem
   */
  public RouteProblem toRoute() {
    if (start.isEmpty()) {
      throw new InvalidProblemException("there is no start; mark one S, or give \"start\"");
    }
    return new RouteProblem(maze, start.get(), ImmutableSet.copyOf(goals), rules());
  }
}
