package org.tiltyard.io;

import java.util.List;
import java.util.stream.IntStream;
import org.tiltyard.io.internal.content.MazeFile;
import org.tiltyard.io.internal.content.Pieces;
import org.tiltyard.io.internal.json.HexWalls;
import org.tiltyard.io.internal.print.JsonLine;
import org.tiltyard.model.BallsProblem;
import org.tiltyard.model.ChaseProblem;
import org.tiltyard.model.Maze;
import org.tiltyard.model.RouteProblem;
import org.tiltyard.model.SinkProblem;
import org.tiltyard.model.TiltProblem;
import org.tiltyard.model.Timeline;

/** Writes problems as one line of the JSON that the readers take. */
public final class ProblemJson {
  private ProblemJson() {}

  public static String of(Maze maze) {
    return fieldsOf(maze).toString();
  }

  public static String of(TiltProblem problem) {
    return fieldsOf(MazeFile.of(problem)).toString();
  }

  public static String of(RouteProblem problem) {
    return fieldsOf(MazeFile.of(problem)).toString();
  }

  public static String of(BallsProblem problem) {
    return fieldsOf(MazeFile.of(problem)).toString();
  }

  public static String of(SinkProblem problem) {
    return fieldsOf(MazeFile.of(problem)).with("blockers", problem.blockers()).toString();
  }

  public static String of(ChaseProblem problem) {
    return fieldsOf(problem.maze())
        .with("pony", problem.pony())
        .with("domokun", problem.domokun())
        .with("exit", problem.exit())
        .with("difficulty", problem.difficulty())
        .with("safe_stay", problem.safeStay())
        .toString();
  }

  static JsonLine fieldsOf(MazeFile file) {
    JsonLine json = fieldsOf(file.maze());
    boolean isChase = file.domokun().isPresent() && file.goals().size() <= 1;
    file.start().ifPresent(start -> json.with(isChase ? "pony" : "start", start));
    file.domokun().ifPresent(domokun -> json.with("domokun", domokun));
    if (file.goals().size() == 1) {
      json.with(isChase ? "exit" : "goal", file.goals().get(0));
    } else if (!file.goals().isEmpty()) {
      json.with("goals", file.goals());
    }
    file.pieces().balls().ifPresent(balls -> json.with("balls", balls));
    if (!file.pieces().blockers().isEmpty()) {
      json.with("blockers", file.pieces().blockers());
    }
    // A program that is judged may count on this field, even where there is no hole.
    if (!file.pieces().equals(Pieces.NONE)) {
      json.with("holes", file.pieces().holes());
    }
    file.timeline().ifPresent(timeline -> json.with("events", eventsOf(timeline)));
    file.period().ifPresent(period -> json.with("period", period));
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
  static Iterable<List<Object>> eventsOf(Timeline timeline) {
    return () ->
        IntStream.range(0, timeline.size())
            .mapToObj(event -> List.<Object>of(timeline.time(event), timeline.tilt(event)))
            .iterator();
  }

  private static JsonLine fieldsOf(Maze maze) {
    JsonLine json = new JsonLine().with("maze", maze.toRows());
    return maze.hasThinWalls() ? json.with("walls", HexWalls.rowsOf(maze)) : json;
  }
}
