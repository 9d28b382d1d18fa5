package org.tiltyard.web.internal.playground;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import org.tiltyard.io.EventTableReader;
import org.tiltyard.io.MazeFile;
import org.tiltyard.io.MazeFileReader;
import org.tiltyard.io.MazeFormat;
import org.tiltyard.io.TextInput;
import org.tiltyard.io.internal.JsonLine;
import org.tiltyard.io.internal.text.Decoding;
import org.tiltyard.model.InvalidProblemException;
import org.tiltyard.model.random.MazeRecipe;

/** Where the pages get their mazes: from a file's content, or from a generator. */
public final class MazeRoutes {

  private static final Pattern EVENT =
      Pattern.compile("(?im)^(?=.{0,99}\\d).{0,99}\\b(?:up|down|left|right|flat)\\b");

  private MazeRoutes() {}

  static void addTo(JsonRoutes api) {
    api.postFile("read", MazeRoutes::read);
    api.post("generate", form -> DraftJson.of(MazeFile.of(recipe(form).make(form.number("seed")))));
  }

  public static MazeRecipe recipe(Form form) {
    MazeRecipe.Algorithm algorithm = form.choice("algorithm", MazeRecipe.Algorithm.class);
    return new MazeRecipe(
        algorithm,
        form.count("rows", 1, Form.MAX_SIDE),
        form.count("cols", 1, Form.MAX_SIDE),
        form.text("walls").equals("thin"),
        form.count("percent", 0, 100) / 100.0);
  }

  /** Returns as much of a draft as the file gives: a whole problem, a maze or a table of events. */
  private static JsonLine read(byte[] bytes, String format) {
    String text = textOf(bytes);
    List<String> notes = new ArrayList<>();
    TextInput input =
        TextInput.of("the text", new ByteArrayInputStream(bytes)).reportingTo(notes::add);
    if (!text.contains("[") && EVENT.matcher(text).find()) {
      return withNotes(
          new JsonLine().with("events", DraftJson.events(EventTableReader.read(input))), notes);
    }
    MazeFileReader reader =
        new MazeFileReader(
            input, format.isEmpty() ? Optional.empty() : Optional.of(MazeFormat.named(format)));
    JsonLine first = DraftJson.of(reader.first());
    if (reader.next().isPresent()) {
      notes.add("It holds several problems, and this is the first.");
    }
    return withNotes(first, notes);
  }

  private static JsonLine withNotes(JsonLine draft, List<String> notes) {
    return notes.isEmpty() ? draft : draft.with("note", String.join("\n", notes));
  }

  private static String textOf(byte[] bytes) {
    try {
      return Decoding.toText(bytes);
    } catch (IOException e) {
      throw new InvalidProblemException("the text: " + e.getMessage());
    }
  }
}
