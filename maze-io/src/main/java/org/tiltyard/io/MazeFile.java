package org.tiltyard.io;

import com.google.common.collect.ImmutableSet;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.tiltyard.io.internal.grid.FileContent;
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
  final FileContent content;

  MazeFile(FileContent content) {
    this.content = content;
  }

  public static MazeFile of(Maze maze) {
    return new MazeFile(new FileContent(maze));
  }

  public static MazeFile of(TiltProblem problem) {
    FileContent content = new FileContent(problem.maze());
    content.start = problem.start();
    content.timeline = problem.timeline();
    content.endTime = problem.endTime();
    return new MazeFile(content);
  }

  public static MazeFile of(RouteProblem problem) {
    FileContent content = new FileContent(problem.maze());
    content.start = problem.start();
    content.goals = List.copyOf(problem.goals());
    content.moves = problem.rules().moves();
    content.arrive = problem.rules().arrive();
    content.minimize = problem.rules().minimize();
    return new MazeFile(content);
  }

  public Maze maze() {
    return content.maze;
  }

  public Optional<Cell> start() {
    return Optional.ofNullable(content.start);
  }

  public List<Cell> goals() {
    return Collections.unmodifiableList(content.goals);
  }

  public Optional<Cell> domokun() {
    return Optional.ofNullable(content.domokun);
  }

  public Optional<Timeline> timeline() {
    return Optional.ofNullable(content.timeline);
  }

  public Optional<Long> endTime() {
    return Optional.ofNullable(content.endTime);
  }

  public RouteRules.Moves moves() {
    return content.rules().moves();
  }

  public RouteRules.Arrive arrive() {
    // Rules that steer read as "pass", and an option may yet make the ball roll.
    return Objects.requireNonNullElse(content.arrive, RouteRules.USUAL.arrive());
  }

  public RouteRules.Minimize minimize() {
    return content.rules().minimize();
  }

  /** Returns the game, if the file is a saved one. */
  public Optional<ChaseReplay> game() {
    return Optional.ofNullable(content.game);
  }

  /**
   * Returns the route problem just as the file gives it.
   *
   * @throws InvalidProblemException if it gives no valid one
   */
  public RouteProblem toRoute() {
    if (content.start == null) {
      throw new InvalidProblemException("there is no start; mark one S, or give \"start\"");
    }
    return new RouteProblem(
        content.maze, content.start, ImmutableSet.copyOf(content.goals), content.rules());
  }

  /** Returns what it says of a chase. Of several goals none is the exit. */
  public ChaseSetup toChase() {
    return new ChaseSetup(
        content.maze,
        start(),
        domokun(),
        content.goals.size() == 1 ? Optional.of(content.goals.get(0)) : Optional.empty(),
        content.difficulty,
        content.safeStay);
  }
}
