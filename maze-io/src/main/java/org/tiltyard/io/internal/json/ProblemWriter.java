package org.tiltyard.io.internal.json;

import com.google.errorprone.annotations.CanIgnoreReturnValue;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.tiltyard.io.internal.grid.FileContent;
import org.tiltyard.io.internal.print.JsonLine;
import org.tiltyard.model.Cell;
import org.tiltyard.model.Maze;
import org.tiltyard.model.Timeline;

/** Gives the JSON fields that {@link Fields} reads. */
public final class ProblemWriter {
  private ProblemWriter() {}

  public static JsonLine of(FileContent file) {
    // Domokun comes before the maze, where the first release looks for it.
    JsonLine json = new JsonLine();
    boolean isChase = file.domokun != null && file.goals.size() <= 1;
    Optional.ofNullable(file.domokun)
        .filter(domokun -> isChase)
        .ifPresent(domokun -> json.with("domokun", domokun));
    addMaze(json, file.maze);
    Optional.ofNullable(file.start)
        .ifPresent(start -> json.with(isChase ? "pony" : "start", start));
    if (file.goals.size() == 1) {
      json.with(isChase ? "exit" : "goal", file.goals.get(0));
    } else if (!file.goals.isEmpty()) {
      json.with("goals", file.goals);
    }
    Optional.ofNullable(file.timeline)
        .ifPresent(timeline -> json.with("events", eventsOf(timeline)));
    Optional.ofNullable(file.endTime).ifPresent(time -> json.with("end_time", time));
    Optional.ofNullable(file.moves).ifPresent(moves -> json.with("moves", moves));
    Optional.ofNullable(file.arrive).ifPresent(arrive -> json.with("arrive", arrive));
    Optional.ofNullable(file.minimize).ifPresent(cost -> json.with("minimize", cost));
    file.difficulty.ifPresent(difficulty -> json.with("difficulty", difficulty));
    return file.safeStay ? json.with("safe_stay", true) : json;
  }

  /** They are made as they are written, since there may be ten million. */
  public static Iterable<List<Object>> eventsOf(Timeline timeline) {
    return () ->
        IntStream.range(0, timeline.size())
            .mapToObj(event -> List.<Object>of(timeline.time(event), timeline.tilt(event)))
            .iterator();
  }

  public static JsonLine of(Maze maze) {
    return addMaze(new JsonLine(), maze);
  }

  @CanIgnoreReturnValue
  private static JsonLine addMaze(JsonLine json, Maze maze) {
    json.with("maze", maze.toRows());
    return maze.hasThinWalls() ? json.with("walls", ThinWalls.rowsOf(maze)) : json;
  }

  /** Returns the pony API's state, with its keys in the original's order. */
  public static JsonLine ponyState(
      Maze maze, Cell pony, Cell domokun, Cell exit, int difficulty, String id, JsonLine status) {
    return new JsonLine()
        .with("pony", List.of(maze.indexOf(pony)))
        .with("domokun", List.of(maze.indexOf(domokun)))
        .with("end-point", List.of(maze.indexOf(exit)))
        .with("size", List.of(maze.cols(), maze.rows()))
        .with("difficulty", difficulty)
        .with("data", PonyWalls.of(maze))
        .with("maze_id", id)
        .with("game-state", status);
  }
}
