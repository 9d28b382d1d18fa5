package org.tiltyard.io;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import com.google.common.primitives.Ints;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.Set;
import java.util.function.Function;
import org.tiltyard.io.internal.Quoted;
import org.tiltyard.model.Cell;
import org.tiltyard.model.ChaseReplay;
import org.tiltyard.model.InvalidProblemException;
import org.tiltyard.model.Maze;
import org.tiltyard.model.Move;

/** Gathers the fields of a chase in JSON: the pony API's state, a saved game, or a maze. */
final class ChaseFields {
  private final Set<String> seen = new HashSet<>();
  private final MarkedMaze maze = new MarkedMaze();
  private final ThinWalls walls = new ThinWalls();
  private final PonyWalls ponyWalls = new PonyWalls();
  private final Map<String, List<Long>> numbers = new HashMap<>();
  private final Map<String, String> words = new HashMap<>();
  private final List<ChaseReplay.Turn> turns = new ArrayList<>();

  private ChaseFields() {}

  /** Reads the input's one object, and makes a value of it. */
  static <T> T read(TextInput input, Function<ChaseFields, T> builder) {
    input.skipToContent();
    JsonInput source = new JsonInput(new LooseJson(input));
    return source.read(
        json -> {
          json.nextToken();
          JsonValues.expect(json, JsonToken.START_OBJECT, "a JSON object");
          source.beginProblem();
          ChaseFields fields = new ChaseFields();
          fields.readObject(json);
          if (json.nextToken() != null) {
            throw new InvalidProblemException("more follows the object; a file holds one chase");
          }
          return source.build(() -> builder.apply(fields));
        });
  }

  private void readObject(JsonParser json) throws IOException {
    while (json.nextToken() != JsonToken.END_OBJECT) {
      String name = json.currentName();
      json.nextToken();
      if (readField(name, json) && !seen.add(name)) {
        throw new InvalidProblemException("this field comes twice; keep one");
      }
    }
  }

  /** Returns whether the field is a known one. */
  private boolean readField(String name, JsonParser json) throws IOException {
    switch (name) {
      case "maze" -> MazeRows.read(json, maze);
      case "walls" -> walls.read(json);
      case "data" -> ponyWalls.read(json);
      case "pony", "domokun", "end-point", "exit", "start", "goal", "size" ->
          numbers.put(name, oneOrTwoNumbers(json));
      case "difficulty", "seed" ->
          numbers.put(name, List.of(JsonValues.wholeNumber(json, "a number")));
      case "format_version" -> SavedGames.checkVersion(JsonValues.wholeNumber(json, "a number"));
      case "turns" -> readTurns(json);
      case "game-state" -> {
        JsonValues.expect(json, JsonToken.START_OBJECT, "an object");
        readObject(json);
      }
      case "maze_id", "state", "state-result", "hidden-url", "safe_stay", "player", "result" -> {
        JsonValues.expect(json, JsonToken.VALUE_STRING, "a text");
        words.put(name, json.getText());
      }
      default -> {
        json.skipChildren();
        return false;
      }
    }
    return true;
  }

  private static List<Long> oneOrTwoNumbers(JsonParser json) throws IOException {
    String shape = "a list of one or two numbers";
    JsonValues.expect(json, JsonToken.START_ARRAY, shape);
    List<Long> found = new ArrayList<>();
    while (json.nextToken() != JsonToken.END_ARRAY || found.isEmpty()) {
      if (found.size() == 2) {
        throw JsonValues.mismatch(json, shape);
      }
      found.add(JsonValues.wholeNumber(json, shape));
    }
    return found;
  }

  private void readTurns(JsonParser json) throws IOException {
    String shape = "a turn, [move, pony, domokun]";
    JsonValues.expect(json, JsonToken.START_ARRAY, "a list of turns");
    while (json.nextToken() != JsonToken.END_ARRAY) {
      JsonValues.expect(json, JsonToken.START_ARRAY, shape);
      json.nextToken();
      Optional<Move> move = Move.named(json.getText());
      if (move.isEmpty()) {
        throw JsonValues.mismatch(json, "north, south, west, east or stay");
      }
      json.nextToken();
      Cell pony = JsonValues.cell(json);
      json.nextToken();
      turns.add(new ChaseReplay.Turn(move.get(), pony, JsonValues.cell(json)));
      json.nextToken();
      JsonValues.expect(json, JsonToken.END_ARRAY, "only three values in " + shape);
    }
  }

  ChaseSetup setup() {
    if (!seen.contains("maze")) {
      require("size", "data");
    }
    Maze built =
        seen.contains("maze")
            ? walls.addTo(maze.builder())
            : ponyWalls.toMaze(numbers.getOrDefault("size", List.of()));
    OptionalLong difficulty = number("difficulty");
    if (difficulty.orElse(0) != (int) difficulty.orElse(0)) {
      throw new InvalidProblemException(
          "the difficulty is " + difficulty.orElse(0) + "; it must be from 0 to 10");
    }
    if (!word("safe_stay").matches("(?i)(true|false)?")) {
      throw new InvalidProblemException(
          "\"safe_stay\" is " + Quoted.of(word("safe_stay")) + "; it must be true or false");
    }
    ChaseSetup marked = maze.marking(built).toChase();
    return new ChaseSetup(
        built,
        cell("pony", built).or(() -> cell("start", built)).or(marked::pony),
        cell("domokun", built).or(marked::domokun),
        cell("end-point", built)
            .or(() -> cell("exit", built))
            .or(() -> cell("goal", built))
            .or(marked::exit),
        difficulty.stream().mapToInt(Ints::saturatedCast).findAny(),
        Boolean.parseBoolean(word("safe_stay")));
  }

  MazeFile toFile() {
    MazeFile file = MazeFile.of(setup());
    file.game = seen.contains("turns") ? SavedGames.toReplay(this) : null;
    return file;
  }

  /** The API numbers its cells row by row. Our own files give a row and a column. */
  private Optional<Cell> cell(String name, Maze built) {
    List<Long> found = numbers.get(name);
    if (found == null) {
      return Optional.empty();
    }
    if (found.size() == 2) {
      return Optional.of(
          new Cell(Ints.saturatedCast(found.get(0)), Ints.saturatedCast(found.get(1))));
    }
    if (found.get(0) < 0 || found.get(0) >= built.cellCount()) {
      throw new InvalidProblemException(
          "\"%s\" is cell %s; those of a %s are 0 to %s"
              .formatted(name, found.get(0), built, built.cellCount() - 1));
    }
    return Optional.of(built.cellAt(found.get(0).intValue()));
  }

  void require(String... names) {
    for (String name : names) {
      if (!seen.contains(name)) {
        throw new InvalidProblemException(
            "the object has no \"" + name + "\"; it needs " + String.join(", ", names));
      }
    }
  }

  OptionalLong number(String name) {
    return numbers.getOrDefault(name, List.of()).stream().mapToLong(Long::longValue).findAny();
  }

  /** Returns a field's text, which is empty if the field is absent. */
  String word(String name) {
    return words.getOrDefault(name, "");
  }

  List<ChaseReplay.Turn> turns() {
    return turns;
  }
}
