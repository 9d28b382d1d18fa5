package org.tiltyard.web.internal.playground;

import com.google.common.base.Ascii;
import com.google.common.base.Joiner;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.LinkedHashSet;
import java.util.Optional;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.tiltyard.io.EventTableReader;
import org.tiltyard.io.MazeFileReader;
import org.tiltyard.io.MazeFormat;
import org.tiltyard.io.ReadOptions;
import org.tiltyard.io.TextInput;
import org.tiltyard.io.TiltProblemReader;
import org.tiltyard.io.internal.content.MazeFile;
import org.tiltyard.io.internal.content.Pieces;
import org.tiltyard.io.internal.grid.Role;
import org.tiltyard.io.internal.print.JsonLine;
import org.tiltyard.io.internal.text.Decoding;
import org.tiltyard.model.InvalidProblemException;
import org.tiltyard.model.SinkProblem;

/** Reads an opened or pasted file as the page's command would, with the same warnings. */
final class FileReading {
  private static final Pattern EVENT =
      Pattern.compile("(?im)^(?=.{0,99}\\d).{0,99}\\b(?:up|down|left|right|flat)\\b");
  private static final Pattern EVENT_LIST =
      Pattern.compile("(?i)\\s*\\[\\s*[\\[(][^,]{1,40},\\s*\\W?(?:up|down|left|right|flat)\\b");
  private static final Pattern STATEMENT = Pattern.compile("(?i)\\bmaze[ \\t]*=");
  private static final Pattern FIELDS = Pattern.compile("(?i)\\bmaze[\"']?\\s*[=:]\\s*\\[");

  /** One option of a legend, with its value as a message writes it for a shell. */
  private static final Pattern OPTION =
      Pattern.compile(
          "\\s*--(wall|open|(?:start|goal|ball|hole|blocker)-mark)[ =]+"
              + "(?:\"([^\"]*)\"|'([^']*)'|(\\S+))\\s*");

  private final byte[] bytes;
  private final String name;
  private final String text;
  private final ReadOptions options;
  private final Set<String> notes = new LinkedHashSet<>();

  private FileReading(byte[] bytes, String name, ReadOptions options) {
    this.name = name.isEmpty() ? "the text" : name;
    this.bytes = bytes;
    this.options = options;
    try {
      text = Decoding.toText(bytes);
    } catch (IOException e) {
      throw new InvalidProblemException(this.name + ": " + e.getMessage());
    }
  }

  /**
   * Returns as much of a draft as the file gives: a whole problem, a maze or a table of events.
   *
   * @param query gives the {@code problem}, the file's {@code name}, the {@code format} and the
   *     {@code legend}, or empty texts
   */
  static JsonLine read(byte[] bytes, UnaryOperator<String> query) {
    Optional<MazeFormat> format =
        Optional.of(query.apply("format")).filter(name -> !name.isEmpty()).map(MazeFormat::named);
    FileReading reading =
        new FileReading(
            bytes, query.apply("name"), legendOf(query.apply("legend").strip()).withFormat(format));
    JsonLine draft =
        switch (query.apply("problem")) {
          case "tilt" -> reading.isTable() ? reading.table() : reading.forTilt();
          case "route" -> reading.forRoute();
          default ->
              reading.isTable() ? reading.table() : DraftJson.of(reading.first(reading.options));
        };
    return reading.notes.isEmpty() ? draft : draft.with("note", String.join("\n", reading.notes));
  }

  private static ReadOptions legendOf(String typed) {
    ReadOptions options = ReadOptions.NONE;
    Matcher option = OPTION.matcher(typed);
    for (int at = 0; at < typed.length(); at = option.end()) {
      if (!option.region(at, typed.length()).lookingAt()) {
        throw new FormError(
            400,
            "legend",
            "write options such as --wall X; the others are --open, --start-mark, --goal-mark,"
                + " --ball-mark, --hole-mark and --blocker-mark");
      }
      String symbols =
          Joiner.on("").skipNulls().join(option.group(2), option.group(3), option.group(4));
      options =
          options.with(
              Role.valueOf(Ascii.toUpperCase(option.group(1).replace("-mark", ""))), symbols);
    }
    return options;
  }

  private boolean isTable() {
    return text.contains("[") ? EVENT_LIST.matcher(text).lookingAt() : EVENT.matcher(text).find();
  }

  private JsonLine table() {
    notes.add(
        "It is a table of events, so the maze, the start and the end time stay as they were.");
    return new JsonLine().with("events", DraftJson.events(EventTableReader.read(input())));
  }

  private JsonLine forTilt() {
    MazeFile file = first(options.forTilt());
    if (!file.pieces().blockers().isEmpty()) {
      throw new InvalidProblemException(
          "blockers belong to a sink puzzle; open it on the route page");
    }
    boolean hasBall = file.start().isPresent() || file.hasManyPieces();
    if (hasBall && file.timeline().isPresent() && file.endTime().isPresent()) {
      return DraftJson.of(file);
    }
    boolean isProblem =
        STATEMENT.matcher(text).find()
            || file.timeline().isPresent()
            || file.endTime().isPresent()
            || file.period().isPresent()
            || (FIELDS.matcher(text).find() && file.start().isPresent() && file.goals().isEmpty());
    if (isProblem) {
      // This reader names the field that is missing.
      return DraftJson.of(new TiltProblemReader(input()).nextFile().orElseThrow());
    }
    notes.add(
        "It is a maze alone, so the events and the end time stay as they were."
            + (hasBall ? "" : " The start is its first open cell."));
    return DraftJson.of(file);
  }

  private JsonLine forRoute() {
    MazeFile file = first(options.forRoute());
    if (!file.pieces().equals(Pieces.NONE)) {
      // The page keeps a sink puzzle's holes as its goals.
      SinkProblem puzzle = file.toSink();
      return DraftJson.of(MazeFile.of(puzzle)).with("goals", DraftJson.typed(puzzle.holes()));
    }
    boolean isProblem =
        FIELDS.matcher(text).find()
            && file.timeline().isEmpty()
            && (STATEMENT.matcher(text).find()
                || file.start().isPresent()
                || !file.goals().isEmpty());
    if (isProblem) {
      return DraftJson.of(MazeFile.of(file.toRoute()));
    }
    if (file.start().isEmpty()) {
      notes.add("It gives no start, so that is the first open cell.");
    }
    if (file.goals().isEmpty()) {
      notes.add("It gives no goal, so that is the last open cell.");
    }
    return DraftJson.of(file);
  }

  private MazeFile first(ReadOptions chosen) {
    MazeFileReader reader = new MazeFileReader(input(), chosen);
    MazeFile first = reader.first();
    if (reader.next().isPresent()) {
      notes.add("It holds several problems, and this is the first.");
    }
    return first;
  }

  private TextInput input() {
    return TextInput.of(name, new ByteArrayInputStream(bytes)).reportingTo(notes::add);
  }
}
