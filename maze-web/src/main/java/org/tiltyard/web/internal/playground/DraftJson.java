package org.tiltyard.web.internal.playground;

import static java.util.stream.Collectors.joining;

import java.util.Collection;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.stream.IntStream;
import org.tiltyard.app.internal.StretchJson;
import org.tiltyard.io.ProblemJson;
import org.tiltyard.io.internal.content.MazeFile;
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

  private static final int MAX_GOALS = 1000;

  private DraftJson() {}

  public static JsonLine of(Maze maze, Cell start, Collection<Cell> goals) {
    checkGoals(goals.size());
    return new JsonLine()
        .with("board", new JsonLine.Raw(ProblemJson.of(Form.fitting(maze))))
        .with("start", typed(start))
        .with("goals", goals.stream().map(DraftJson::typed).collect(joining("; ")));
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
            file.start().orElse(maze.cellAt(open.getMin())),
            file.goals().isEmpty() ? List.of(maze.cellAt(open.getMax())) : file.goals());
    file.timeline().ifPresent(timeline -> draft.with("events", events(timeline)));
    file.endTime().ifPresent(time -> draft.with("end_time", String.valueOf(time)));
    return draft
        .with("moves", file.rules().moves())
        .with("arrive", file.arrive())
        .with("minimize", file.rules().minimize());
  }

  public static void checkGoals(int count) {
    if (count > MAX_GOALS) {
      throw new InvalidProblemException(
          "there are " + count + " goals; the playground's limit is " + MAX_GOALS);
    }
  }

  private static String typed(Cell cell) {
    return cell.row() + "," + cell.col();
  }

  public static List<List<Object>> events(Timeline timeline) {
    checkEvents(timeline.size());
    return IntStream.range(0, timeline.size())
        .mapToObj(
            event -> List.<Object>of(String.valueOf(timeline.time(event)), timeline.tilt(event)))
        .toList();
  }

  public static void checkEvents(int count) {
    if (count > MAX_EVENTS) {
      throw new InvalidProblemException(
          "there are "
              + count
              + " events; the playground's limit is "
              + MAX_EVENTS
              + ", and the command line takes more");
    }
  }

  /** Returns the ball's way, for the page to draw. */
  public static List<JsonLine> stretches(Trajectory trajectory) {
    return trajectory.stretches().map(stretch -> StretchJson.of(stretch, String::valueOf)).toList();
  }
}
