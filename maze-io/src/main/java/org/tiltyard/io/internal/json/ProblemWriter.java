package org.tiltyard.io.internal.json;

import java.util.List;
import java.util.stream.IntStream;
import org.tiltyard.io.internal.content.MazeFile;
import org.tiltyard.io.internal.print.JsonLine;
import org.tiltyard.model.Cell;
import org.tiltyard.model.Maze;
import org.tiltyard.model.Timeline;

/** Gives the JSON fields that {@link Fields} reads. */
public final class ProblemWriter {
  private ProblemWriter() {}

  public static JsonLine of(MazeFile file) {
    JsonLine json = of(file.maze());
    boolean isChase = file.domokun().isPresent() && file.goals().size() <= 1;
    file.start().ifPresent(start -> json.with(isChase ? "pony" : "start", start));
    if (isChase) {
      file.domokun().ifPresent(domokun -> json.with("domokun", domokun));
    }
    if (file.goals().size() == 1) {
      json.with(isChase ? "exit" : "goal", file.goals().get(0));
    } else if (!file.goals().isEmpty()) {
      json.with("goals", file.goals());
    }
    file.timeline().ifPresent(timeline -> json.with("events", eventsOf(timeline)));
    file.endTime().ifPresent(time -> json.with("end_time", time));
    if (file.statedRules().isPresent()) {
      json.with("moves", file.rules().moves())
          .with("arrive", file.arrive())
          .with("minimize", file.rules().minimize());
    }
    file.difficulty().ifPresent(difficulty -> json.with("difficulty", difficulty));
    return file.safeStay() ? json.with("safe_stay", true) : json;
  }

  /** The events are made one at a time as they are written, since there may be ten million. */
  public static Iterable<List<Object>> eventsOf(Timeline timeline) {
    return () ->
        IntStream.range(0, timeline.size())
            .mapToObj(event -> List.<Object>of(timeline.time(event), timeline.tilt(event)))
            .iterator();
  }

  public static JsonLine of(Maze maze) {
    JsonLine json = new JsonLine().with("maze", maze.toRows());
    return maze.hasThinWalls() ? json.with("walls", HexWalls.rowsOf(maze)) : json;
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
