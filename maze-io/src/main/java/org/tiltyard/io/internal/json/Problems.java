package org.tiltyard.io.internal.json;

import com.google.common.collect.Lists;
import com.google.common.primitives.Ints;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.tiltyard.io.internal.content.MazeFile;
import org.tiltyard.io.internal.print.Quoted;
import org.tiltyard.model.Cell;
import org.tiltyard.model.InvalidProblemException;
import org.tiltyard.model.Maze;
import org.tiltyard.model.RouteRules;
import org.tiltyard.model.RouteRules.Arrive;
import org.tiltyard.model.RouteRules.Minimize;
import org.tiltyard.model.RouteRules.Moves;
import org.tiltyard.model.TiltProblem;
import org.tiltyard.model.Timeline;

/** Puts the fields of an object together. A field overrides a mark in the maze. */
public final class Problems {
  private final Fields fields;
  private final Purpose problem;
  private final boolean isChase;

  /** These fields gave the start or the goal, so no warning calls them unused. */
  private final Set<String> used = new HashSet<>();

  private Problems(Fields fields, Purpose problem) {
    this.fields = fields;
    this.problem = problem;
    Set<String> written = fields.written();
    isChase =
        problem == Purpose.CHASE
            || !Collections.disjoint(written, Set.of("end-point", "game-state"))
            || (written.containsAll(Set.of("data", "size")) && !fields.has("maze"))
            || fields.has("pony")
            || (written.contains("domokun") && (fields.has("domokun") || fields.has("exit")));
  }

  /** Returns all that the fields say, and warns of those that belong to another problem. */
  public static MazeFile of(Fields fields, Purpose problem) {
    return new Problems(fields, problem).content();
  }

  private MazeFile content() {
    if (isChase) {
      fields.requireAllValid();
    }
    MazeFile content = maze();
    content.setLine(fields.line());
    content.setTimeline(fields.get("events", Timeline.class).orElse(null));
    content.setEndTime(fields.get("end_time", Long.class).orElse(null));
    cells(content.maze(), "start", "pony").ifPresent(cells -> content.setStart(cells.get(0)));
    cells(content.maze(), "goal", "exit", "end-point").ifPresent(content::setGoals);
    addRules(content);
    if (isChase) {
      addChase(content);
    }
    for (String name : fields.written()) {
      if (!used.contains(name) && (problem.isForeign(name) || !(isChase || problem.reads(name)))) {
        fields
            .notes()
            .warn(fields.line(), "\"" + name + "\" is not used, since it is no part of " + problem);
      }
    }
    return content;
  }

  private MazeFile maze() {
    if (isChase && !fields.has("maze") && fields.has("data")) {
      fields.require("size", "data");
      PonyWalls walls = fields.get("data", PonyWalls.class).orElseThrow();
      return MazeFile.of(walls.toMaze(fields.list("size", Long.class)));
    }
    if (!fields.has("maze")) {
      throw new InvalidProblemException(
          "the problem has no \"maze\"; it needs a list of rows, such as [\"..#\"]");
    }
    MazeFile content = fields.get("maze", MazeFile.class).orElseThrow();
    fields
        .get("walls", HexWalls.class)
        .ifPresent(walls -> content.setMaze(walls.addTo(content.maze())));
    return content;
  }

  /**
   * A pasted statement has its rules in its prose, and the name of its goal says which they are.
   */
  private void addRules(MazeFile content) {
    boolean stops = fields.isPasted() && fields.written().contains("destination");
    boolean isStated =
        fields.has("goal") && (stops || (fields.isPasted() && fields.written().contains("hole")));
    if (isStated || fields.has("moves") || fields.has("arrive") || fields.has("minimize")) {
      content.setRules(
          fields.get("moves", Moves.class).orElse(RouteRules.USUAL.moves()),
          fields
              .get("arrive", Arrive.class)
              .orElse(stops ? Arrive.STOP : RouteRules.USUAL.arrive()),
          fields
              .get("minimize", Minimize.class)
              .orElse(isStated ? Minimize.CELLS : RouteRules.USUAL.minimize()));
    }
    if (isStated) {
      fields
          .notes()
          .inferred(
              "a statement with a %s has the rules %s, unless options give others"
                  .formatted(stops ? "destination" : "hole", content.rules()));
    }
  }

  private void addChase(MazeFile content) {
    fields.get("difficulty", Long.class).map(Ints::saturatedCast).ifPresent(content::setDifficulty);
    if (!fields.word("safe_stay").matches("(?i)(true|false)?")) {
      throw new InvalidProblemException(
          "\"safe_stay\" is " + Quoted.of(fields.word("safe_stay")) + "; it must be true or false");
    }
    content.setSafeStay(Boolean.parseBoolean(fields.word("safe_stay")));
    cellOfChase(content.maze(), "domokun").ifPresent(content::setDomokun);
    if (fields.has("turns") && fields.has("result")) {
      content.setGame(SavedGameJson.replayOf(fields, content));
    }
  }

  /** Returns the cells in a route's field or in a chase's, whichever suits the problem better. */
  private Optional<List<Cell>> cells(Maze maze, String ofRoute, String... ofChase) {
    boolean suits =
        problem == Purpose.CHASE ? fields.written().contains(ofRoute) : fields.has(ofRoute);
    for (String name : ofChase) {
      if (isChase && fields.has(name) && (problem == Purpose.CHASE || !suits)) {
        used.add(name);
        return cellOfChase(maze, name).map(List::of);
      }
    }
    return suits ? Optional.of(fields.list(ofRoute, Cell.class)) : Optional.empty();
  }

  /** The pony API numbers its cells row by row, and our own files give a row and a column. */
  private Optional<Cell> cellOfChase(Maze maze, String name) {
    List<Integer> numbers = Lists.transform(fields.list(name, Long.class), Ints::saturatedCast);
    if (numbers.size() == 1 && (numbers.get(0) < 0 || numbers.get(0) >= maze.cellCount())) {
      throw new InvalidProblemException(
          "\"%s\" is cell %s; those of a %s are 0 to %s"
              .formatted(name, numbers.get(0), maze, maze.cellCount() - 1));
    }
    return numbers.stream()
        .findFirst()
        .map(first -> numbers.size() == 1 ? maze.cellAt(first) : new Cell(first, numbers.get(1)));
  }

  /** Returns the object as a tilt problem, for which nothing may be missing. */
  public static TiltProblem tilt(Fields fields) {
    boolean isMarked = fields.get("maze", MazeFile.class).flatMap(MazeFile::start).isPresent();
    List<String> missing =
        Stream.of("maze", "start", "events", "end_time")
            .filter(name -> !fields.has(name) && !(name.equals("start") && isMarked))
            .toList();
    if (!missing.isEmpty()) {
      throw new InvalidProblemException(
          "the problem has no \"%s\"; it needs maze, start, events and end_time"
              .formatted(String.join("\" and no \"", missing)));
    }
    MazeFile content = of(fields, Purpose.TILT);
    return new TiltProblem(
        content.maze(),
        content.start().orElseThrow(),
        content.timeline().orElseThrow(),
        content.endTime().orElseThrow());
  }
}
