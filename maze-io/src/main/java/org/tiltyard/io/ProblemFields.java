package org.tiltyard.io;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import com.google.common.collect.ImmutableMap;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.Predicate;
import org.tiltyard.io.internal.TiltNames;
import org.tiltyard.model.Cell;
import org.tiltyard.model.InvalidProblemException;
import org.tiltyard.model.RouteRules;
import org.tiltyard.model.Timeline;

/** Gathers the fields of one JSON object: a tilt problem, a route problem or a part of one. */
final class ProblemFields {
  private static final String EVENT_SHAPE = "an event, [time, state]";

  /** What the well-known statements of the route problem call its cells. */
  private static final ImmutableMap<String, String> OTHER_NAMES =
      ImmutableMap.of("ball", "start", "destination", "goal", "hole", "goal");

  private final Predicate<String> isWanted;
  private final Set<String> seen = new HashSet<>();
  private final MarkedMaze maze = new MarkedMaze();
  private final ThinWalls walls = new ThinWalls();

  /** What the fields say, to be applied over the marks in the maze. */
  private final List<Consumer<MazeFile>> settings = new ArrayList<>();

  /** Takes the names to read. Other fields are passed over, whatever they hold. */
  ProblemFields(Predicate<String> isWanted) {
    this.isWanted = isWanted;
  }

  /** Reads the value of the field whose name the parser is on. */
  void read(JsonParser json) throws IOException {
    String written = json.currentName();
    boolean isList = json.nextToken() == JsonToken.START_ARRAY;
    String name =
        isList && isWanted.test(written)
            ? requireNonNull(OTHER_NAMES.getOrDefault(written, written))
            : written;
    if (!isWanted.test(name) || !readValue(name, json)) {
      json.skipChildren();
    } else if (!seen.add(name.equals("goals") ? "goal" : name)) {
      throw new InvalidProblemException("this field comes twice in one problem; keep one");
    }
  }

  /** Returns whether the field is a known one. */
  private boolean readValue(String name, JsonParser json) throws IOException {
    switch (name) {
      case "maze" -> MazeRows.read(json, maze);
      case "walls" -> walls.read(json);
      case "start" -> set(JsonValues.cell(json), (file, start) -> file.start = start);
      case "goal" -> set(List.of(JsonValues.cell(json)), (file, goals) -> file.goals = goals);
      case "goals" -> set(readGoals(json), (file, goals) -> file.goals = goals);
      case "events" -> set(readEvents(json), (file, timeline) -> file.timeline = timeline);
      case "end_time" ->
          set(
              JsonValues.wholeNumber(json, "a number of seconds"),
              (file, time) -> file.endTime = time);
      case "moves" ->
          set(JsonValues.word(json, RouteRules.Moves.class), (file, moves) -> file.moves = moves);
      case "arrive" ->
          set(
              JsonValues.word(json, RouteRules.Arrive.class),
              (file, arrive) -> file.arrive = arrive);
      case "minimize" ->
          set(
              JsonValues.word(json, RouteRules.Minimize.class),
              (file, cost) -> file.minimize = cost);
      default -> {
        return false;
      }
    }
    return true;
  }

  private <T> void set(T value, BiConsumer<MazeFile, T> setter) {
    settings.add(file -> setter.accept(file, value));
  }

  private static List<Cell> readGoals(JsonParser json) throws IOException {
    JsonValues.expect(json, JsonToken.START_ARRAY, "a list of cells, such as [[1, 2]]");
    List<Cell> goals = new ArrayList<>();
    while (json.nextToken() != JsonToken.END_ARRAY) {
      MarkedMaze.addGoal(goals, JsonValues.cell(json));
    }
    return List.copyOf(goals);
  }

  static Timeline readEvents(JsonParser json) throws IOException {
    JsonValues.expect(json, JsonToken.START_ARRAY, "a list of events, such as [[0, \"left\"]]");
    Timeline.Builder timeline = Timeline.builder();
    while (json.nextToken() != JsonToken.END_ARRAY) {
      JsonValues.expect(json, JsonToken.START_ARRAY, EVENT_SHAPE);
      json.nextToken();
      long time = JsonValues.wholeNumber(json, EVENT_SHAPE);
      json.nextToken();
      JsonValues.expect(json, JsonToken.VALUE_STRING, "the state of " + EVENT_SHAPE);
      timeline.at(time, TiltNames.parse(json.getText()));
      json.nextToken();
      JsonValues.expect(json, JsonToken.END_ARRAY, "only two values in " + EVENT_SHAPE);
    }
    return timeline.build();
  }

  boolean has(String name) {
    return seen.contains(name) || (name.equals("start") && maze.hasStart());
  }

  MazeFile toFile() {
    if (!has("maze")) {
      throw new InvalidProblemException(
          "the problem has no \"maze\"; it needs a list of rows, such as [\"..#\"]");
    }
    MazeFile file = maze.marking(walls.addTo(maze.builder()));
    settings.forEach(setting -> setting.accept(file));
    return file;
  }
}
