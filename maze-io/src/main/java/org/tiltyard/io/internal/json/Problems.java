package org.tiltyard.io.internal.json;

import com.google.common.collect.Lists;
import com.google.common.primitives.Ints;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.stream.Stream;
import org.tiltyard.io.internal.content.MazeFile;
import org.tiltyard.io.internal.content.Pieces;
import org.tiltyard.io.internal.print.Quoted;
import org.tiltyard.model.Cell;
import org.tiltyard.model.ChaseProblem;
import org.tiltyard.model.ChaseReplay;
import org.tiltyard.model.ChaseResult;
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
  /** The format version of a saved game. */
  public static final long GAME_VERSION = 1;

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
    MazeFile rows = rows();
    Maze maze =
        fields.has("maze")
            ? HexWalls.add(rows.maze(), fields.list("walls", String.class))
            : rows.maze();
    Optional<Cell> start = cells(maze, "start", "pony").map(list -> list.get(0)).or(rows::start);
    List<Cell> goals = cells(maze, "goal", "exit", "end-point").orElse(rows.goals());
    Optional<Cell> domokun = isChase ? cellOfChase(maze, "domokun") : Optional.empty();
    if (fields.has("balls") && fields.written().contains("hole")) {
      throw new InvalidProblemException("many balls have no \"hole\"; write the list \"holes\"");
    }
    boolean isGame = isChase && fields.has("turns") && fields.has("result");
    for (String name : fields.written()) {
      if (!used.contains(name) && (problem.isForeign(name) || !(isChase || problem.reads(name)))) {
        fields
            .notes()
            .warn(fields.line(), "\"" + name + "\" is not used, since it is no part of " + problem);
      }
    }
    return new MazeFile(
        maze,
        start,
        goals,
        domokun.or(rows::domokun),
        new Pieces(
            fields.cells("balls").or(rows.pieces()::balls),
            fields.cells("blockers").orElse(rows.pieces().blockers()),
            fields.cells("holes").orElse(rows.pieces().holes())),
        fields.get("events", Timeline.class),
        fields.number("period"),
        fields.get("end_time", Long.class),
        rules(),
        arrive(),
        isChase ? difficulty() : OptionalInt.empty(),
        isChase && safeStay(),
        isGame ? Optional.of(game(maze)) : Optional.empty());
  }

  private MazeFile rows() {
    if (isChase && !fields.has("maze") && fields.has("data")) {
      fields.require("size", "data");
      PonyWalls walls = fields.get("data", PonyWalls.class).orElseThrow();
      return MazeFile.of(walls.toMaze(fields.list("size", Long.class)));
    }
    if (!fields.has("maze")) {
      throw new InvalidProblemException(
          "the problem has no \"maze\"; it needs a list of rows, such as [\"..#\"]");
    }
    return fields.get("maze", MazeFile.class).orElseThrow();
  }

  /**
   * A pasted statement has its rules in its prose, and the name of its goal says which they are.
   */
  private Optional<RouteRules> rules() {
    boolean isStated = fields.has("goal") && (isPastedWith("destination") || isPastedWith("hole"));
    if (!isStated && !fields.has("moves") && !fields.has("arrive") && !fields.has("minimize")) {
      return Optional.empty();
    }
    Minimize implied = isStated ? Minimize.CELLS : RouteRules.USUAL.minimize();
    Moves moves = fields.get("moves", Moves.class).orElse(RouteRules.USUAL.moves());
    RouteRules rules =
        new RouteRules(moves, arrive(), fields.get("minimize", Minimize.class).orElse(implied));
    if (isStated) {
      fields
          .notes()
          .inferred(
              "a statement with a %s has the rules %s, unless options give others"
                  .formatted(isPastedWith("destination") ? "destination" : "hole", rules));
    }
    return Optional.of(rules);
  }

  private Arrive arrive() {
    Arrive implied = isPastedWith("destination") ? Arrive.STOP : RouteRules.USUAL.arrive();
    return fields.get("arrive", Arrive.class).orElse(implied);
  }

  private boolean isPastedWith(String name) {
    return fields.isPasted() && fields.written().contains(name);
  }

  private ChaseReplay game(Maze maze) {
    fields.require("turns", "result", "maze", "pony", "domokun", "exit");

    ChaseResult result =
        Stream.of(ChaseResult.values())
            .filter(known -> known.toString().equals(fields.word("result")))
            .findAny()
            .orElseThrow(
                () -> new InvalidProblemException("\"result\" must be won, lost or unfinished"));
    ChaseProblem chase =
        new ChaseProblem(
            maze,
            cellOfChase(maze, "pony").orElseThrow(),
            cellOfChase(maze, "domokun").orElseThrow(),
            cellOfChase(maze, "exit").orElseThrow(),
            difficulty().orElse(0),
            safeStay());
    List<ChaseReplay.Turn> turns = fields.list("turns", ChaseReplay.Turn.class);
    return new ChaseReplay(chase, fields.word("player"), fields.number("seed"), turns, result);
  }

  private OptionalInt difficulty() {
    return fields.get("difficulty", Long.class).stream().mapToInt(Ints::saturatedCast).findAny();
  }

  private boolean safeStay() {
    if (!fields.word("safe_stay").matches("(?i)(true|false)?")) {
      throw new InvalidProblemException(
          "\"safe_stay\" is " + Quoted.of(fields.word("safe_stay")) + "; it must be true or false");
    }
    return Boolean.parseBoolean(fields.word("safe_stay"));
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
    return suits ? fields.cells(ofRoute) : Optional.empty();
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

  /** Returns the object as timed tilts of one ball or many, for which nothing may be missing. */
  public static MazeFile timed(Fields fields) {
    boolean hasBall =
        fields.has("balls")
            || fields.get("maze", MazeFile.class).flatMap(MazeFile::start).isPresent();
    List<String> missing =
        Stream.of("maze", "start", "events", "end_time")
            .filter(name -> !fields.has(name) && !(name.equals("start") && hasBall))
            .toList();
    if (!missing.isEmpty()) {
      throw new InvalidProblemException(
          "the problem has no \"%s\"; it needs maze, start, events and end_time"
              .formatted(String.join("\" and no \"", missing)));
    }
    return of(fields, Purpose.TILT);
  }

  /** Returns the object as a tilt problem, which has one ball and does not repeat. */
  public static TiltProblem tilt(Fields fields) {
    MazeFile content = timed(fields);
    content.requireOneBall("a tilt problem");
    if (content.period().isPresent()) {
      throw new InvalidProblemException(
          "only solve and draw take a tilt problem with a \"period\"; elsewhere it is the problem"
              + " balls");
    }
    return new TiltProblem(
        content.maze(),
        content.start().orElseThrow(),
        content.timeline().orElseThrow(),
        content.endTime().orElseThrow());
  }

  static long checkVersion(long version) {
    if (version != GAME_VERSION) {
      throw new InvalidProblemException(
          "the file has version "
              + version
              + " and this Tiltyard reads "
              + GAME_VERSION
              + "; update Tiltyard");
    }
    return version;
  }
}
