package org.tiltyard.io;

import com.google.common.collect.ImmutableSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.tiltyard.model.Cell;
import org.tiltyard.model.ChaseReplay;
import org.tiltyard.model.InvalidProblemException;
import org.tiltyard.model.Maze;
import org.tiltyard.model.RouteProblem;
import org.tiltyard.model.RouteRules;
import org.tiltyard.model.TiltProblem;
import org.tiltyard.model.Timeline;

/**
 * All that a file says of one maze. Only the maze is sure to be there, and the rest is not yet
 * checked against it. A chase's pony is the start, and its exit the goal.
 */
public final class MazeFile {
  final Maze maze;

  // Only this package's readers set these, before they hand the value on.
  @Nullable Cell start;
  List<Cell> goals = List.of();
  @Nullable Cell domokun;
  @Nullable Timeline timeline;
  @Nullable Long endTime;
  RouteRules.@Nullable Moves moves;
  RouteRules.@Nullable Arrive arrive;
  RouteRules.@Nullable Minimize minimize;
  OptionalInt difficulty = OptionalInt.empty();
  boolean safeStay;
  @Nullable ChaseReplay game;

  MazeFile(Maze maze) {
    this.maze = maze;
  }

  public static MazeFile of(Maze maze) {
    return new MazeFile(maze);
  }

  public static MazeFile of(TiltProblem problem) {
    MazeFile file = new MazeFile(problem.maze());
    file.start = problem.start();
    file.timeline = problem.timeline();
    file.endTime = problem.endTime();
    return file;
  }

  public static MazeFile of(RouteProblem problem) {
    MazeFile file = new MazeFile(problem.maze());
    file.start = problem.start();
    file.goals = List.copyOf(problem.goals());
    file.moves = problem.rules().moves();
    file.arrive = problem.rules().arrive();
    file.minimize = problem.rules().minimize();
    return file;
  }

  static MazeFile of(ChaseSetup setup) {
    MazeFile file = new MazeFile(setup.maze());
    file.start = setup.pony().orElse(null);
    file.goals = setup.exit().stream().toList();
    file.domokun = setup.domokun().orElse(null);
    file.difficulty = setup.difficulty();
    file.safeStay = setup.safeStay();
    return file;
  }

  /**
   * Takes the micromouse contest's cells: from the bottom left to the one, two or four in the
   * centre.
   */
  static MazeFile ofContest(Maze maze) {
    MazeFile file = new MazeFile(maze);
    file.start = new Cell(maze.rows() - 1, 0);
    file.goals =
        Stream.of((maze.rows() - 1) / 2, maze.rows() / 2)
            .flatMap(
                row ->
                    Stream.of(new Cell(row, (maze.cols() - 1) / 2), new Cell(row, maze.cols() / 2)))
            .distinct()
            .toList();
    return file;
  }

  public Maze maze() {
    return maze;
  }

  public Optional<Cell> start() {
    return Optional.ofNullable(start);
  }

  public List<Cell> goals() {
    return goals;
  }

  public Optional<Cell> domokun() {
    return Optional.ofNullable(domokun);
  }

  public Optional<Timeline> timeline() {
    return Optional.ofNullable(timeline);
  }

  public Optional<Long> endTime() {
    return Optional.ofNullable(endTime);
  }

  public RouteRules.Moves moves() {
    return Objects.requireNonNullElse(moves, RouteRules.USUAL.moves());
  }

  public RouteRules.Arrive arrive() {
    return Objects.requireNonNullElse(arrive, RouteRules.USUAL.arrive());
  }

  public RouteRules.Minimize minimize() {
    return Objects.requireNonNullElse(minimize, RouteRules.USUAL.minimize());
  }

  /** Returns the game, if the file is a saved one. */
  public Optional<ChaseReplay> game() {
    return Optional.ofNullable(game);
  }

  /**
   * Returns the route problem just as the file gives it.
   *
   * @throws InvalidProblemException if it gives no valid one
   */
  public RouteProblem toRoute() {
    if (start == null) {
      throw new InvalidProblemException("there is no start; mark one S, or give \"start\"");
    }
    return new RouteProblem(
        maze, start, ImmutableSet.copyOf(goals), new RouteRules(moves(), arrive(), minimize()));
  }

  /** Returns what it says of a chase. Of several goals none is the exit. */
  public ChaseSetup toChase() {
    return new ChaseSetup(
        maze,
        start(),
        domokun(),
        goals.size() == 1 ? Optional.of(goals.get(0)) : Optional.empty(),
        difficulty,
        safeStay);
  }
}
