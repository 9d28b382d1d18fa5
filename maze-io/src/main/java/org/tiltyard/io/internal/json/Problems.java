package org.tiltyard.io.internal.json;

import com.google.common.primitives.Ints;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import org.tiltyard.io.internal.content.MazeFile;
import org.tiltyard.io.internal.print.Quoted;
import org.tiltyard.model.Cell;
import org.tiltyard.model.InvalidProblemException;
import org.tiltyard.model.Maze;
import org.tiltyard.model.RouteRules;
import org.tiltyard.model.TiltProblem;
import org.tiltyard.model.Timeline;

/** Puts the fields of an object together. A field overrides a mark in the maze. */
public final class Problems {
  private final Fields fields;

  /** These fields of a chase gave the start or the goal, so no warning calls them unused. */
  private final Set<String> usedAsStartOrGoal = new HashSet<>();

  private Problems(Fields fields) {
    this.fields = fields;
  }

  /** Returns all that the fields say, and warns of those that belong to another problem. */
  public static MazeFile of(Fields fields, Purpose problem) {
    Problems reader = new Problems(fields);
    MazeFile content = reader.content(problem);
    for (String name : fields.written()) {
      boolean isUnused =
          problem.isForeign(name) || (!problem.reads(name) && !reader.looksLikeChase());
      if (isUnused && !reader.usedAsStartOrGoal.contains(name)) {
        fields
            .notes()
            .warn(fields.line(), "\"" + name + "\" is not used, since it is no part of " + problem);
      }
    }
    return content;
  }

  private MazeFile content(Purpose problem) {
    boolean isChase = problem == Purpose.CHASE || looksLikeChase();
    if (isChase) {
      fields.requireAllValid();
    }
    MazeFile content = maze(isChase);
    content.setLine(fields.line());
    content.setTimeline(fields.get("events", Timeline.class).orElse(null));
    content.setEndTime(fields.get("end_time", Long.class).orElse(null));
    if (isChase) {
      addChase(content);
    }
    for (Cell start : fields.list("start", Cell.class)) {
      content.setStart(start);
      usedAsStartOrGoal.remove("pony");
    }
    if (problem != Purpose.CHASE && fields.has("goal")) {
      content.setGoals(fields.list("goal", Cell.class));
      usedAsStartOrGoal.removeAll(Set.of("exit", "end-point"));
    }
    addRules(content);
    return content;
  }

  private boolean looksLikeChase() {
    Set<String> written = fields.written();
    return !Collections.disjoint(written, Set.of("end-point", "game-state"))
        || (written.contains("data") && !fields.has("maze") && written.contains("size"))
        || fields.has("pony")
        || (written.contains("domokun") && (fields.has("domokun") || fields.has("exit")));
  }

  private MazeFile maze(boolean isChase) {
    Optional<MazeRows> rows = fields.get("maze", MazeRows.class);
    if (rows.isPresent()) {
      MazeFile content = rows.get().content();
      if (fields.has("walls")) {
        content.setMaze(
            fields
                .get("walls", ThinWalls.class)
                .orElseThrow()
                .addTo(content.maze(), rows.get().builder()));
      }
      return content;
    }
    if (!isChase) {
      throw new InvalidProblemException(
          "the problem has no \"maze\"; it needs a list of rows, such as [\"..#\"]");
    }
    fields.require("size", "data");
    return MazeFile.of(
        fields.get("data", PonyWalls.class).orElseThrow().toMaze(fields.list("size", Long.class)));
  }

  /**
   * A pasted statement has its rules in its prose, and the name of its goal tells which they are.
   */
  private void addRules(MazeFile content) {
    content.setMoves(fields.get("moves", RouteRules.Moves.class).orElse(null));
    content.setArrive(fields.get("arrive", RouteRules.Arrive.class).orElse(null));
    content.setMinimize(fields.get("minimize", RouteRules.Minimize.class).orElse(null));
    boolean stops = fields.written().contains("destination");
    if (fields.isPasted() && fields.has("goal") && (stops || fields.written().contains("hole"))) {
      content.setArrive(
          content.arrive().orElse(stops ? RouteRules.Arrive.STOP : RouteRules.Arrive.PASS));
      content.setMinimize(content.minimize().orElse(RouteRules.Minimize.CELLS));
      fields
          .notes()
          .inferred(
              "a statement with a "
                  + (stops ? "destination" : "hole")
                  + " has the rules "
                  + content.rules()
                  + ", unless options give others");
    }
  }

  private void addChase(MazeFile content) {
    long difficulty = fields.get("difficulty", Long.class).orElse(0L);
    if (difficulty != (int) difficulty) {
      throw new InvalidProblemException(
          "the difficulty is " + difficulty + "; it must be from 0 to 10");
    }
    if (!fields.word("safe_stay").matches("(?i)(true|false)?")) {
      throw new InvalidProblemException(
          "\"safe_stay\" is " + Quoted.of(fields.word("safe_stay")) + "; it must be true or false");
    }
    content.setDifficulty(
        fields.has("difficulty") ? OptionalInt.of((int) difficulty) : OptionalInt.empty());
    content.setSafeStay(Boolean.parseBoolean(fields.word("safe_stay")));
    cell(content.maze(), "pony", "start").ifPresent(content::setStart);
    cell(content.maze(), "end-point", "exit", "goal")
        .ifPresent(cell -> content.setGoals(List.of(cell)));
    cell(content.maze(), "domokun").ifPresent(content::setDomokun);
    usedAsStartOrGoal.remove("domokun");
    if (fields.has("turns") && fields.has("result")) {
      content.setGame(SavedGameJson.replayOf(fields, content));
    }
  }

  /**
   * Returns the cell in the first of those fields that is there. The pony API numbers its cells row
   * by row, and our own files give a row and a column.
   */
  private Optional<Cell> cell(Maze maze, String... names) {
    for (String name : names) {
      List<Long> found = fields.list(name, Long.class);
      if (found.isEmpty()) {
        continue;
      }
      usedAsStartOrGoal.add(name);
      if (found.size() == 2) {
        return Optional.of(
            new Cell(Ints.saturatedCast(found.get(0)), Ints.saturatedCast(found.get(1))));
      }
      if (found.get(0) < 0 || found.get(0) >= maze.cellCount()) {
        throw new InvalidProblemException(
            "\"%s\" is cell %s; those of a %s are 0 to %s"
                .formatted(name, found.get(0), maze, maze.cellCount() - 1));
      }
      return Optional.of(maze.cellAt(found.get(0).intValue()));
    }
    return Optional.empty();
  }

  /** Returns the object as a tilt problem, for which nothing may be missing. */
  public static TiltProblem tilt(Fields fields) {
    List<String> missing = new ArrayList<>();
    for (String name : List.of("maze", "start", "events", "end_time")) {
      boolean isMarked =
          name.equals("start")
              && fields.has("maze")
              && fields.get("maze", MazeRows.class).orElseThrow().content().start().isPresent();
      if (!fields.has(name) && !isMarked) {
        missing.add(name);
      }
    }
    if (!missing.isEmpty()) {
      throw new InvalidProblemException(
          "the problem has no \""
              + String.join("\" and no \"", missing)
              + "\"; it needs maze, start, events and end_time");
    }
    MazeFile content = of(fields, Purpose.TILT);
    return new TiltProblem(
        content.maze(),
        content.start().orElseThrow(),
        content.timeline().orElseThrow(),
        content.endTime().orElseThrow());
  }
}
