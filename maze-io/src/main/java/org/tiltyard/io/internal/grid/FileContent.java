package org.tiltyard.io.internal.grid;

import java.util.List;
import java.util.Objects;
import java.util.OptionalInt;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.tiltyard.model.Cell;
import org.tiltyard.model.ChaseReplay;
import org.tiltyard.model.Maze;
import org.tiltyard.model.RouteRules;
import org.tiltyard.model.Timeline;

/**
 * All that a file says of one maze. Its reader fills it in, and nothing changes it afterwards. A
 * chase's pony is the start, and its exit the goal.
 */
public final class FileContent {
  public Maze maze;
  public @Nullable Cell start;
  public List<Cell> goals = List.of();
  public @Nullable Cell domokun;
  public @Nullable Timeline timeline;
  public @Nullable Long endTime;
  public RouteRules.@Nullable Moves moves;
  public RouteRules.@Nullable Arrive arrive;
  public RouteRules.@Nullable Minimize minimize;
  public OptionalInt difficulty = OptionalInt.empty();
  public boolean safeStay;
  public @Nullable ChaseReplay game;

  /** Where in a file of several it begins, or 0. */
  public int line;

  public FileContent(Maze maze) {
    this.maze = maze;
  }

  /** Takes the micromouse contest's cells: from the bottom left to those in the centre. */
  public static FileContent ofContest(Maze maze) {
    FileContent content = new FileContent(maze);
    content.start = new Cell(maze.rows() - 1, 0);
    content.goals =
        Stream.of((maze.rows() - 1) / 2, maze.rows() / 2)
            .flatMap(
                row ->
                    Stream.of(new Cell(row, (maze.cols() - 1) / 2), new Cell(row, maze.cols() / 2)))
            .distinct()
            .toList();
    return content;
  }

  public boolean hasMarks() {
    return start != null || domokun != null || !goals.isEmpty();
  }

  /** Returns the route's rules, which are the usual ones where the file is silent. */
  public RouteRules rules() {
    return new RouteRules(
        Objects.requireNonNullElse(moves, RouteRules.USUAL.moves()),
        Objects.requireNonNullElse(arrive, RouteRules.USUAL.arrive()),
        Objects.requireNonNullElse(minimize, RouteRules.USUAL.minimize()));
  }
}
