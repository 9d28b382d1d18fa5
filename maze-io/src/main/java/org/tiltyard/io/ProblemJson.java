package org.tiltyard.io;

import java.util.List;
import java.util.stream.IntStream;
import org.tiltyard.io.internal.JsonLine;
import org.tiltyard.model.ChaseProblem;
import org.tiltyard.model.Maze;
import org.tiltyard.model.TiltProblem;
import org.tiltyard.model.Timeline;

/** Writes problems as one line of the JSON that the readers take. */
public final class ProblemJson {
  private ProblemJson() {}

  public static String of(TiltProblem problem) {
    Timeline timeline = problem.timeline();
    Iterable<List<Object>> events =
        () ->
            IntStream.range(0, timeline.size())
                .mapToObj(event -> List.<Object>of(timeline.time(event), timeline.tilt(event)))
                .iterator();
    return withMaze(problem.maze())
        .with("start", problem.start())
        .with("events", events)
        .with("end_time", problem.endTime())
        .toString();
  }

  public static String of(ChaseProblem problem) {
    return withMaze(problem.maze())
        .with("pony", problem.pony())
        .with("domokun", problem.domokun())
        .with("exit", problem.exit())
        .with("difficulty", problem.difficulty())
        .with("safe_stay", problem.safeStay())
        .toString();
  }

  public static String of(Maze maze) {
    return withMaze(maze).toString();
  }

  private static JsonLine withMaze(Maze maze) {
    List<String> rows = maze.toRows();
    JsonLine json = new JsonLine().with("maze", rows);
    return Maze.of(rows).equals(maze) ? json : json.with("walls", ThinWalls.rowsOf(maze));
  }
}
