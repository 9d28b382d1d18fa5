package org.tiltyard.web.internal.playground;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.google.common.base.Ascii;
import com.google.common.base.Enums;
import com.google.common.base.Splitter;
import com.google.common.collect.Streams;
import com.google.errorprone.annotations.CanIgnoreReturnValue;
import java.io.IOException;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import org.tiltyard.io.InputException;
import org.tiltyard.io.MazeFileReader;
import org.tiltyard.io.MazeFormat;
import org.tiltyard.io.ReadOptions;
import org.tiltyard.io.TextInput;
import org.tiltyard.io.internal.text.CellText;
import org.tiltyard.io.internal.text.TiltNames;
import org.tiltyard.io.internal.text.WholeNumbers;
import org.tiltyard.model.Cell;
import org.tiltyard.model.Direction;
import org.tiltyard.model.InvalidProblemException;
import org.tiltyard.model.Maze;
import org.tiltyard.model.Tilt;
import org.tiltyard.model.Timeline;
import org.tiltyard.model.random.MazeRecipe;

/**
 * What a page sent. Values come as they were typed, and the engine's readers make sense of them.
 */
public final class Form {
  static final int MAX_SIDE = 1500;

  /** This allows four tokens for each of the most events, and the rows of the largest maze. */
  private static final int MAX_TOKENS = 5 * DraftJson.MAX_EVENTS;

  private static final ObjectMapper MAPPER =
      new ObjectMapper(
              JsonFactory.builder()
                  .streamReadConstraints(
                      StreamReadConstraints.builder().maxTokenCount(MAX_TOKENS).build())
                  .build())
          .enable(DeserializationFeature.USE_BIG_DECIMAL_FOR_FLOATS);

  private final JsonNode json;

  private Form(JsonNode json) {
    this.json = json;
  }

  static Form of(byte[] body) {
    try {
      return new Form(MAPPER.readTree(body));
    } catch (IOException e) {
      throw new FormError(400, "the body is not valid JSON, or has too many values");
    }
  }

  /** Runs some reading, and blames that field for whatever the engine refuses. */
  public static <T> T field(String name, Supplier<T> reading) {
    try {
      return reading.get();
    } catch (InvalidProblemException | InputException e) {
      throw new FormError(400, name, e.getMessage());
    }
  }

  public JsonNode node(String name) {
    return json.path(name);
  }

  public String text(String name) {
    return json.path(name).asText().strip();
  }

  public long number(String name) {
    return field(name, () -> WholeNumbers.parse(text(name)));
  }

  public int count(String name, int least, int most) {
    long count = number(name);
    if (count < least || count > most) {
      throw new FormError(
          400, name, "it is " + count + "; here it must be from " + least + " to " + most);
    }
    return (int) count;
  }

  public Cell cell(String name) {
    return field(name, () -> CellText.parse(text(name)));
  }

  /** Returns a cell, and refuses one that is not open in the maze. */
  @CanIgnoreReturnValue
  public Cell openCell(String name, Maze maze) {
    return field(
        name,
        () -> {
          Cell cell = cell(name);
          maze.checkOpen(name, cell);
          return cell;
        });
  }

  /** Reads cells that are typed as in {@code 1,2; 3,4}. */
  public List<Cell> cells(String name) {
    return field(
        name,
        () -> {
          List<String> typed =
              Splitter.on(';').trimResults().omitEmptyStrings().splitToList(text(name));
          DraftJson.checkCells(typed.size());
          return typed.stream().map(CellText::parse).toList();
        });
  }

  /** Returns the {@code ways} that a person pressed. */
  public List<Direction> ways() {
    DraftJson.checkCount(node("ways").size(), "tilts", DraftJson.MAX_EVENTS);
    return Streams.stream(node("ways"))
        .map(
            way ->
                TiltNames.parse(way.asText())
                    .direction()
                    .orElseThrow(() -> new InvalidProblemException("a plan has no flat board")))
        .toList();
  }

  /** Returns the {@code events}, and blames a bad one's own row. */
  public Timeline timeline() {
    JsonNode events = node("events");
    DraftJson.checkCount(events.size(), "events", DraftJson.MAX_EVENTS);
    Timeline.Builder timeline = Timeline.builder();
    long latest = -1;
    for (int row = 0; row < events.size(); row++) {
      JsonNode event = events.path(row);
      String before = "";
      try {
        long time = WholeNumbers.parse(event.path(0).asText());
        Tilt tilt = TiltNames.parse(event.path(1).asText());
        // Of two events out of order, either may be the one that was just typed.
        before = time <= latest && time >= 0 ? "events." + (row - 1) : "";
        timeline.at(time, tilt);
        latest = time;
      } catch (InvalidProblemException e) {
        throw new FormError(
            400, "events." + row, before, "event " + (row + 1) + ": " + e.getMessage());
      }
    }
    return timeline.build();
  }

  public <E extends Enum<E>> E choice(String name, Class<E> type) {
    return Enums.getIfPresent(type, Ascii.toUpperCase(text(name)))
        .toJavaUtil()
        .orElseThrow(
            () ->
                new FormError(
                    400,
                    name,
                    "it must be one of " + Ascii.toLowerCase(EnumSet.allOf(type).toString())));
  }

  /** Returns the maze in the field {@code board}. */
  public Maze maze() {
    return field(
        "board",
        () ->
            fitting(
                new MazeFileReader(
                        TextInput.of("the board", node("board").toString()),
                        ReadOptions.NONE.withFormat(Optional.of(MazeFormat.JSON)))
                    .first()
                    .maze()));
  }

  /** Returns what the generator's fields ask for. */
  public MazeRecipe recipe() {
    MazeRecipe.Algorithm algorithm = choice("algorithm", MazeRecipe.Algorithm.class);
    return new MazeRecipe(
        algorithm,
        count("rows", 1, MAX_SIDE),
        count("cols", 1, MAX_SIDE),
        text("walls").equals("thin"),
        count("percent", 0, 100) / 100.0);
  }

  static Maze fitting(Maze maze) {
    if (Math.max(maze.rows(), maze.cols()) > MAX_SIDE) {
      throw new InvalidProblemException(
          "the "
              + maze
              + " is past the playground's limit of "
              + MAX_SIDE
              + " cells a side; the command line takes larger ones");
    }
    return maze;
  }
}
