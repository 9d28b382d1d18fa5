package org.tiltyard.io;

import com.google.errorprone.annotations.CanIgnoreReturnValue;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.tiltyard.io.internal.JsonLine;
import org.tiltyard.model.ChaseProblem;
import org.tiltyard.model.Maze;
import org.tiltyard.model.RouteProblem;
import org.tiltyard.model.TiltProblem;
import org.tiltyard.model.Timeline;

/** Writes problems as one line of the JSON that the readers take. */
public final class ProblemJson {
  private ProblemJson() {}

  public static String of(Maze maze) {
    return withMaze(maze).toString();
  }

  public static String of(TiltProblem problem) {
    return fieldsOf(MazeFile.of(problem)).toString();
  }

  public static String of(RouteProblem problem) {
    return fieldsOf(MazeFile.of(problem)).toString();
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

  static JsonLine fieldsOf(MazeFile file) {
    // Domokun comes before the maze, so that a reader knows a chase at once.
    JsonLine json = new JsonLine();
    boolean isChase = file.domokun != null && file.goals.size() <= 1;
    file.domokun().filter(domokun -> isChase).ifPresent(domokun -> json.with("domokun", domokun));
    addMaze(json, file.maze);
    file.start().ifPresent(start -> json.with(isChase ? "pony" : "start", start));
    if (file.goals.size() == 1) {
      json.with(isChase ? "exit" : "goal", file.goals.get(0));
    } else if (!file.goals.isEmpty()) {
      json.with("goals", file.goals);
    }
    file.timeline().ifPresent(timeline -> json.with("events", eventsOf(timeline)));
    file.endTime().ifPresent(time -> json.with("end_time", time));
    Optional.ofNullable(file.moves).ifPresent(moves -> json.with("moves", moves));
    Optional.ofNullable(file.arrive).ifPresent(arrive -> json.with("arrive", arrive));
    Optional.ofNullable(file.minimize).ifPresent(cost -> json.with("minimize", cost));
    file.difficulty.ifPresent(difficulty -> json.with("difficulty", difficulty));
    return file.safeStay ? json.with("safe_stay", true) : json;
  }

  /** They are made as they are written, since there may be ten million. */
  static Iterable<List<Object>> eventsOf(Timeline timeline) {
    return () ->
        IntStream.range(0, timeline.size())
            .mapToObj(event -> List.<Object>of(timeline.time(event), timeline.tilt(event)))
            .iterator();
  }

  private static JsonLine withMaze(Maze maze) {
    return addMaze(new JsonLine(), maze);
  }

  @CanIgnoreReturnValue
  private static JsonLine addMaze(JsonLine json, Maze maze) {
    json.with("maze", maze.toRows());
    return maze.hasThinWalls() ? json.with("walls", ThinWalls.rowsOf(maze)) : json;
  }
}
