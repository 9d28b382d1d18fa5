package org.tiltyard.web.internal.playground;

import static java.util.stream.Collectors.joining;

import java.util.Collection;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.stream.IntStream;
import org.tiltyard.app.internal.StretchJson;
import org.tiltyard.io.ProblemJson;
import org.tiltyard.io.internal.content.MazeFile;
import org.tiltyard.io.internal.content.Pieces;
import org.tiltyard.io.internal.print.JsonLine;
import org.tiltyard.model.Cell;
import org.tiltyard.model.InvalidProblemException;
import org.tiltyard.model.Maze;
import org.tiltyard.model.Timeline;
import org.tiltyard.reference.Trajectory;

/**
 * Model values as the pages hold them. Times travel as text, since JavaScript would round those
 * past 2^53.
 */
public final class DraftJson {
  public static final int MAX_EVENTS = 100_000;

  /** This many balls, blockers, holes or goals still fit in a field of a page. */
  static final int MAX_CELLS = 10_000;

  private DraftJson() {}

  /** A page's {@code start} holds one ball or many. */
  public static JsonLine of(Maze maze, List<Cell> balls, Collection<Cell> goals, Pieces pieces) {
    return new JsonLine()
        .with("board", new JsonLine.Raw(ProblemJson.of(Form.fitting(maze))))
        .with("start", typed(balls))
        .with("goals", typed(goals))
        .with("blockers", typed(pieces.blockers()))
        .with("holes", typed(pieces.holes()));
  }

  /** Where the file has no start or no goal, they go to the first and the last open cell. */
  public static JsonLine of(MazeFile file) {
    Maze maze = Form.fitting(file.maze());
    IntSummaryStatistics open =
        IntStream.range(0, maze.cellCount())
            .filter(cell -> maze.isOpen(maze.cellAt(cell)))
            .summaryStatistics();
    if (open.getCount() == 0) {
      throw new InvalidProblemException("the maze has no open cell");
    }
    JsonLine draft =
        of(
            maze,
            file.start().isPresent() || file.hasManyPieces()
                ? file.balls()
                : List.of(maze.cellAt(open.getMin())),
            file.goals().isEmpty() ? List.of(maze.cellAt(open.getMax())) : file.goals(),
            file.pieces());
    file.timeline().ifPresent(timeline -> draft.with("events", events(timeline)));
    file.endTime()
        .ifPresent(time -> draft.with("end_time", String.valueOf(time)).with("period", ""));
    file.period().ifPresent(period -> draft.with("period", String.valueOf(period)));
    return draft
        .with("moves", file.rules().moves())
        .with("arrive", file.arrive())
        .with("minimize", file.rules().minimize());
  }

  public static String typed(Collection<Cell> cells) {
    checkCells(cells.size());
    return cells.stream().map(cell -> cell.row() + "," + cell.col()).collect(joining("; "));
  }

  public static List<List<Object>> events(Timeline timeline) {
    checkCount(timeline.size(), "events", MAX_EVENTS);
    return IntStream.range(0, timeline.size())
        .mapToObj(
            event -> List.<Object>of(String.valueOf(timeline.time(event)), timeline.tilt(event)))
        .toList();
  }

  static void checkCells(int count) {
    checkCount(count, "balls, blockers, holes or goals of one kind", MAX_CELLS);
  }

  public static void checkCount(int count, String things, int limit) {
    if (count > limit) {
      throw new InvalidProblemException(
          "there are %s %s; the playground's limit is %s, and the command line takes more"
              .formatted(count, things, limit));
    }
  }

  /** Returns the ball's way, for the page to draw. */
  public static List<JsonLine> stretches(Trajectory trajectory) {
    return trajectory.stretches().map(stretch -> StretchJson.of(stretch, String::valueOf)).toList();
  }
}
