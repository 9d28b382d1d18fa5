package org.tiltyard.io;

import java.util.List;
import org.tiltyard.io.internal.content.MazeFile;
import org.tiltyard.io.internal.json.JsonObjects;
import org.tiltyard.io.internal.json.PonyWalls;
import org.tiltyard.io.internal.json.Problems;
import org.tiltyard.io.internal.json.Purpose;
import org.tiltyard.io.internal.picture.TextDrawing;
import org.tiltyard.io.internal.print.JsonLine;
import org.tiltyard.model.Cell;
import org.tiltyard.model.InvalidProblemException;
import org.tiltyard.model.Maze;

/** The pony API's state of a game, at any turn. */
public record PonyState(
    Maze maze, Cell pony, Cell domokun, Cell exit, int difficulty, String id, PonyStatus status) {
  public PonyState {
    for (Cell cell : List.of(pony, domokun, exit)) {
      if (!maze.isOpen(cell)) {
        throw new InvalidProblemException(cell + " is no open cell of the " + maze);
      }
    }
  }

  /** Reads the API's JSON. The caller closes the input. */
  public static PonyState read(TextInput input) {
    return JsonObjects.only(
        input.source,
        Purpose.CHASE,
        fields -> {
          fields.require("pony", "domokun", "end-point", "size", "data", "game-state");
          MazeFile setup = Problems.of(fields, Purpose.CHASE);
          return new PonyState(
              setup.maze(),
              setup.start().orElseThrow(),
              setup.domokun().orElseThrow(),
              setup.exit().orElseThrow(),
              setup.difficulty().orElse(0),
              fields.word("maze_id"),
              PonyStatus.of(fields));
        });
  }

  /** Returns the API's JSON, with its keys in the original's order. */
  public String toJson() {
    return new JsonLine()
        .with("pony", List.of(maze.indexOf(pony)))
        .with("domokun", List.of(maze.indexOf(domokun)))
        .with("end-point", List.of(maze.indexOf(exit)))
        .with("size", List.of(maze.cols(), maze.rows()))
        .with("difficulty", difficulty)
        .with("data", PonyWalls.of(maze))
        .with("maze_id", id)
        .with("game-state", status.fields())
        .compact();
  }

  /** Returns the API's drawing. The pony hides the exit, and Domokun hides both. */
  public String toDrawing() {
    TextDrawing drawing = new TextDrawing(maze);
    drawing.mark(exit, 'E');
    drawing.mark(pony, 'P');
    drawing.mark(domokun, 'D');
    return String.join("\n", drawing.wholeWithThinWalls());
  }
}
