package org.tiltyard.io.internal.content;

import static java.util.Optional.empty;

import com.google.common.collect.ImmutableSet;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.OptionalLong;
import java.util.stream.Stream;
import org.tiltyard.model.BallsProblem;
import org.tiltyard.model.Cell;
import org.tiltyard.model.ChaseProblem;
import org.tiltyard.model.ChaseReplay;
import org.tiltyard.model.InvalidProblemException;
import org.tiltyard.model.Maze;
import org.tiltyard.model.RouteProblem;
import org.tiltyard.model.RouteRules;
import org.tiltyard.model.SinkProblem;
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
    Pieces pieces,
    Optional<Timeline> timeline,
    OptionalLong period,
    Optional<Long> endTime,
    Optional<RouteRules> statedRules,
    RouteRules.Arrive arrive,
    OptionalInt difficulty,
    boolean safeStay,
    Optional<ChaseReplay> game) {

  /** Takes a maze with the cells that are marked in it. */
  public MazeFile(Maze maze, Optional<Cell> start, List<Cell> goals, Optional<Cell> domokun) {
    this(maze, start, goals, domokun, Pieces.NONE);
  }

  public MazeFile(
      Maze maze, Optional<Cell> start, List<Cell> goals, Optional<Cell> domokun, Pieces pieces) {
    this(maze, start, goals, domokun, pieces, empty(), empty());
  }

  private MazeFile(
      Maze maze,
      Optional<Cell> start,
      List<Cell> goals,
      Optional<Cell> domokun,
      Pieces pieces,
      Optional<Schedule> schedule,
      Optional<RouteRules> rules) {
    this(
        maze,
        start,
        List.copyOf(goals),
        domokun,
        pieces,
        schedule.map(Schedule::timeline),
        schedule.map(Schedule::period).orElse(OptionalLong.empty()),
        schedule.map(Schedule::endTime),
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
    Schedule schedule = new Schedule(problem.timeline(), OptionalLong.empty(), problem.endTime());
    return new MazeFile(
        problem.maze(), start, List.of(), empty(), Pieces.NONE, Optional.of(schedule), empty());
  }

  public static MazeFile of(BallsProblem problem) {
    Pieces pieces = new Pieces(Optional.of(problem.balls()), List.of(), problem.holes());
    Schedule schedule = new Schedule(problem.timeline(), problem.period(), problem.endTime());
    return new MazeFile(
        problem.maze(), empty(), List.of(), empty(), pieces, Optional.of(schedule), empty());
  }

  public static MazeFile of(RouteProblem problem) {
    Optional<Cell> start = Optional.of(problem.start());
    List<Cell> goals = List.copyOf(problem.goals());
    Optional<RouteRules> rules = Optional.of(problem.rules());
    return new MazeFile(problem.maze(), start, goals, empty(), Pieces.NONE, empty(), rules);
  }

  public static MazeFile of(SinkProblem problem) {
    Pieces pieces = new Pieces(Optional.of(problem.balls()), problem.blockers(), problem.holes());
    return new MazeFile(problem.maze(), empty(), List.of(), empty(), pieces);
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
    requireOneBall("a route");
    if (start.isEmpty()) {
      throw new InvalidProblemException("there is no start; mark one S, or give \"start\"");
    }
    return new RouteProblem(maze, start.get(), ImmutableSet.copyOf(goals), rules());
  }

  /** Returns the problem of many balls just as the file gives it. */
  public BallsProblem toBalls() {
    if (timeline.isEmpty() || endTime.isEmpty()) {
      throw new InvalidProblemException("the balls need \"events\" and an \"end_time\"");
    }
    return toBalls(new Schedule(timeline.get(), period, endTime.get()));
  }

  public BallsProblem toBalls(Schedule schedule) {
    if (!pieces.blockers().isEmpty()) {
      throw new InvalidProblemException(
          "blockers belong to a sink puzzle, which plan takes; under timed tilts, make them balls");
    }
    return new BallsProblem(
        maze, balls(), pieces.holes(), schedule.timeline(), schedule.period(), schedule.endTime());
  }

  public SinkProblem toSink() {
    return new SinkProblem(maze, balls(), pieces.blockers(), pieces.holes());
  }

  /** Returns whether it has balls or blockers, and so is no problem of one ball. */
  public boolean hasManyPieces() {
    return pieces.balls().isPresent() || !pieces.blockers().isEmpty();
  }

  /** Returns the balls, or else the start as the only one. */
  public List<Cell> balls() {
    if (!goals.isEmpty() && !pieces.equals(Pieces.NONE)) {
      throw new InvalidProblemException(
          goals.get(0)
              + " is given as a route's goal, which many balls do not have; write \"holes\", or"
              + " name its symbol with --hole-mark or --open");
    }
    if (start.isPresent() == pieces.balls().isPresent()) {
      throw new InvalidProblemException(
          start.isPresent()
              ? "there are both a start and balls; keep the start for one ball, or the balls"
              : "there are no balls; give \"balls\", or name their symbol with --ball-mark");
    }
    return pieces.balls().orElseGet(() -> List.of(start.orElseThrow()));
  }

  /** Refuses what a problem of one ball would leave out. Takes its name, such as "a route". */
  public void requireOneBall(String problem) {
    if (hasManyPieces()) {
      throw new InvalidProblemException(
          problem
              + " has one start, and no balls or blockers; those are the problems balls and sink");
    }
    if (!pieces.holes().isEmpty()) {
      throw new InvalidProblemException(
          problem
              + " has no holes; give \"balls\" or --ball-mark in place of the start, or for a route"
              + " write \"goals\"");
    }
  }
}
