package org.tiltyard.io.internal.json;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import java.io.IOException;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.Set;
import org.tiltyard.io.internal.grid.Legend;
import org.tiltyard.io.internal.text.Notes;
import org.tiltyard.model.Cell;
import org.tiltyard.model.InvalidProblemException;
import org.tiltyard.model.RouteRules;

/** The fields of one JSON object, whether it is a tilt problem, a route, a chase or an answer. */
public final class Fields {
  private final JsonInput input;
  private final Purpose purpose;
  private final Legend legend;
  private final int line;

  /** The names as they were written, whether or not they were read. */
  private final Set<String> written = new LinkedHashSet<>();

  private final Map<String, Object> values = new HashMap<>();

  /** Faults that count only if the field is asked for. */
  private final Map<String, IllegalArgumentException> faults = new HashMap<>();

  private Fields(JsonInput input, Purpose purpose, Legend legend) {
    this.input = input;
    this.purpose = purpose;
    this.legend = legend;
    line = input.beginProblem();
  }

  /** Reads the object whose first token the parser is on. */
  static Fields read(JsonInput input, JsonParser json, Purpose purpose, Legend legend)
      throws IOException {
    Fields fields = new Fields(input, purpose, legend);
    fields.readObject(json);
    return fields;
  }

  private void readObject(JsonParser json) throws IOException {
    int depth = json.getParsingContext().getNestingDepth();
    while (json.nextToken() != JsonToken.END_OBJECT) {
      String name = json.currentName();
      boolean isList = json.nextToken() == JsonToken.START_ARRAY;
      String key = keyOf(name);
      // A "ball" may as well be a colour.
      boolean isOurs =
          Purpose.ANY.reads(name) && (isList || key.equals(name) || name.equals("goals"));
      if (isOurs) {
        written.add(name);
      } else if (purpose != Purpose.ANSWER && purpose != Purpose.CHASE) {
        UnknownFields.check(name).ifPresent(warning -> notes().warn(input.line(), warning));
      }
      if (!purpose.reads(name) || (!isOurs && purpose != Purpose.ANSWER)) {
        json.skipChildren();
        continue;
      }
      try {
        if (values.put(key, readValue(name, json)) != null) {
          throw new InvalidProblemException("this field comes twice in one problem; keep one");
        }
      } catch (InvalidProblemException e) {
        if (purpose.mustBeValid(name)) {
          throw e;
        }
        faults.put(key, input.explain(e));
        while (json.getParsingContext().getNestingDepth() > depth) {
          json.nextToken();
        }
      }
    }
  }

  /** The well-known statements of the route problem have names of their own for its cells. */
  private static String keyOf(String name) {
    return switch (name) {
      case "ball" -> "start";
      case "goals", "destination", "hole" -> "goal";
      default -> name;
    };
  }

  private Object readValue(String name, JsonParser json) throws IOException {
    return switch (name) {
      case "maze" -> MazeRows.read(input, json, legend);
      case "walls" -> HexWalls.read(json);
      case "data" -> new PonyWalls(json);
      case "events" -> JsonValues.events(json, input.scanner());
      case "end_time", "period" -> JsonValues.wholeNumber(json, "a number of seconds");
      case "start", "ball", "goal", "destination", "hole" -> List.of(JsonValues.cell(json));
      case "goals", "balls", "blockers", "holes" ->
          JsonValues.cells(json, name.substring(0, name.length() - 1));
      case "moves" -> JsonValues.word(json, RouteRules.Moves.class);
      case "arrive" -> JsonValues.word(json, RouteRules.Arrive.class);
      case "minimize" -> JsonValues.word(json, RouteRules.Minimize.class);
      case "pony", "domokun", "end-point", "exit", "size" -> JsonValues.oneOrTwoNumbers(json);
      case "difficulty", "seed", "fallen" -> JsonValues.wholeNumber(json, "a number");
      case "format_version" -> Problems.checkVersion(JsonValues.wholeNumber(json, "a number"));
      case "turns" -> JsonValues.turns(json);
      case "game-state" -> {
        JsonValues.expect(json, JsonToken.START_OBJECT, "an object");
        readObject(json);
        yield true;
      }
      // A route planner that also gives events may have anything in these.
      case "letters", "expanded" -> json.skipChildren().getText();
      default -> JsonValues.text(json);
    };
  }

  /** Returns the line that the object begins on. */
  public int line() {
    return line;
  }

  boolean isPasted() {
    return input.isStatement();
  }

  Notes notes() {
    return input.source().notes();
  }

  Set<String> written() {
    return written;
  }

  /** Returns whether the field was read, and is valid. */
  public boolean has(String key) {
    return values.containsKey(key);
  }

  /** Refuses the object if any field at all has a fault. */
  void requireAllValid() {
    for (String name : written) {
      IllegalArgumentException fault = faults.get(name);
      if (fault != null) {
        throw fault;
      }
    }
  }

  public void require(String... keys) {
    for (String key : keys) {
      if (!has(key)) {
        throw new InvalidProblemException(
            "the object has no \"" + key + "\"; it needs " + String.join(", ", keys));
      }
    }
  }

  public <T> Optional<T> get(String key, Class<T> type) {
    return Optional.ofNullable(type.cast(values.get(key)));
  }

  /** Returns a field's list, which is empty if the field is absent. */
  public <T> List<T> list(String key, Class<T> type) {
    return values.get(key) instanceof List<?> list
        ? list.stream().map(type::cast).toList()
        : List.of();
  }

  Optional<List<Cell>> cells(String key) {
    return has(key) ? Optional.of(list(key, Cell.class)) : Optional.empty();
  }

  OptionalLong number(String key) {
    return values.get(key) instanceof Long number ? OptionalLong.of(number) : OptionalLong.empty();
  }

  /** Returns a field's text, which is empty if the field is absent. */
  public String word(String key) {
    return get(key, String.class).orElse("");
  }
}
