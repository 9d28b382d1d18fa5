package org.tiltyard.io;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import java.io.IOException;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.tiltyard.model.Cell;
import org.tiltyard.model.InvalidProblemException;
import org.tiltyard.model.Maze;
import org.tiltyard.model.MazeBuilder;
import org.tiltyard.model.TiltProblem;
import org.tiltyard.model.Timeline;

/** Gathers the fields of one JSON object into a tilt problem. */
final class TiltProblemFields {
  private static final List<String> REQUIRED = List.of("maze", "start", "events", "end_time");
  private static final String EVENT_SHAPE = "an event, [time, state]";

  private final Set<String> seen = new HashSet<>();
  private final MazeBuilder maze = Maze.builder();
  private final ThinWalls walls = new ThinWalls();
  private final Timeline.Builder timeline = Timeline.builder();
  private @Nullable Cell start;
  private long endTime;

  /** Reads the value of the field whose name the parser is on. */
  void read(JsonParser json) throws IOException {
    String name = json.currentName();
    json.nextToken();
    switch (name) {
      case "maze" -> JsonValues.forEachRow(once(json, name), "\"..#\"", maze::addRow);
      case "walls" -> walls.read(once(json, name));
      case "start" -> start = JsonValues.cell(once(json, name));
      case "events" -> readEvents(once(json, name));
      case "end_time" -> endTime = JsonValues.wholeNumber(once(json, name), "a number of seconds");
      default -> json.skipChildren();
    }
  }

  private JsonParser once(JsonParser json, String name) {
    if (!seen.add(name)) {
      throw new InvalidProblemException("this field comes twice in one problem; keep one");
    }
    return json;
  }

  private void readEvents(JsonParser json) throws IOException {
    JsonValues.expect(json, JsonToken.START_ARRAY, "a list of events, such as [[0, \"left\"]]");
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
  }

  TiltProblem build() {
    List<String> missing = REQUIRED.stream().filter(name -> !seen.contains(name)).toList();
    if (!missing.isEmpty()) {
      throw new InvalidProblemException(
          "the problem has no \""
              + String.join("\" and no \"", missing)
              + "\"; it needs maze, start, events and end_time");
    }
    return new TiltProblem(walls.addTo(maze), requireNonNull(start), timeline.build(), endTime);
  }
}
