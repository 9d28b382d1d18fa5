package org.tiltyard.io.internal.content;

import com.google.common.collect.ImmutableSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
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
 * All that a file says of one maze. The file's reader sets what it finds, so only the maze is sure
 * to be there, and the rest is not yet checked against it. A chase's pony is the start, and its
 * exit is the goal.
 */
public final class MazeFile {
  private Maze maze;
  private @Nullable Cell start;
  private List<Cell> goals = List.of();
  private @Nullable Cell domokun;
  private @Nullable Timeline timeline;
  private @Nullable Long endTime;
  private @Nullable RouteRules rules;

  /** Rules that steer always arrive by passing, but an option may yet make the ball roll. */
  private RouteRules.Arrive arrive = RouteRules.USUAL.arrive();

  private OptionalInt difficulty = OptionalInt.empty();
  private boolean safeStay;
  private @Nullable ChaseReplay game;
  private int line;

  private MazeFile(Maze maze) {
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
    file.setRules(problem.rules().moves(), problem.rules().arrive(), problem.rules().minimize());
    return file;
  }

  /** Takes the micromouse contest's cells: from the bottom left to those in the centre. */
  public static MazeFile ofContest(Maze maze) {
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

  public void setMaze(Maze maze) {
    this.maze = maze;
  }

  public Optional<Cell> start() {
    return Optional.ofNullable(start);
  }

  public void setStart(@Nullable Cell start) {
    this.start = start;
  }

  public List<Cell> goals() {
    return goals;
  }

  public void setGoals(List<Cell> goals) {
    this.goals = List.copyOf(goals);
  }

  public Optional<Cell> domokun() {
    return Optional.ofNullable(domokun);
  }

  public void setDomokun(@Nullable Cell domokun) {
    this.domokun = domokun;
  }

  public Optional<Timeline> timeline() {
    return Optional.ofNullable(timeline);
  }

  public void setTimeline(@Nullable Timeline timeline) {
    this.timeline = timeline;
  }

  public Optional<Long> endTime() {
    return Optional.ofNullable(endTime);
  }

  public void setEndTime(@Nullable Long endTime) {
    this.endTime = endTime;
  }

  public boolean hasRules() {
    return rules != null;
  }

  /** Returns the route's rules, which are the usual ones where the file is silent. */
  public RouteRules rules() {
    return Objects.requireNonNullElse(rules, RouteRules.USUAL);
  }

  public RouteRules.Arrive arrive() {
    return arrive;
  }

  public void setRules(
      RouteRules.Moves moves, RouteRules.Arrive arrive, RouteRules.Minimize minimize) {
    rules = new RouteRules(moves, arrive, minimize);
    this.arrive = arrive;
  }

  public OptionalInt difficulty() {
    return difficulty;
  }

  public void setDifficulty(int difficulty) {
    this.difficulty = OptionalInt.of(difficulty);
  }

  public boolean safeStay() {
    return safeStay;
  }

  public void setSafeStay(boolean safeStay) {
    this.safeStay = safeStay;
  }

  /** Returns the game, if the file is a saved game. */
  public Optional<ChaseReplay> game() {
    return Optional.ofNullable(game);
  }

  public void setGame(ChaseReplay game) {
    this.game = game;
  }

  /** Returns the line on which the maze begins in a file of several, or else 0. */
  public int line() {
    return line;
  }

  public void setLine(int line) {
    this.line = line;
  }

  public boolean hasMarks() {
    return start != null || domokun != null || !goals.isEmpty();
  }

  /** Returns a chase's exit. If there are several goals, none is the exit. */
  public Optional<Cell> exit() {
    return goals.size() == 1 ? Optional.of(goals.get(0)) : Optional.empty();
  }

  /**
   * Returns the chase just as the file gives it.
   *
   * @throws InvalidProblemException if the file gives no valid chase
   */
  public ChaseProblem toChase() {
    if (start == null || domokun == null || goals.size() != 1) {
      throw new InvalidProblemException(
          "a chase needs the pony, Domokun and one exit; mark them P, D and E");
    }
    return new ChaseProblem(maze, start, domokun, goals.get(0), difficulty.orElse(0), safeStay);
  }

  /**
   * Returns the route problem just as the file gives it.
   *
   * @throws InvalidProblemException if the file gives no valid problem
   */
  public RouteProblem toRoute() {
    if (start == null) {
      throw new InvalidProblemException("there is no start; mark one S, or give \"start\"");
    }
    return new RouteProblem(maze, start, ImmutableSet.copyOf(goals), rules());
  }
}
