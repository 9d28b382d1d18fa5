package org.tiltyard.web.internal.playground;

import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.tiltyard.io.ChaseSetup;
import org.tiltyard.io.EventTableReader;
import org.tiltyard.io.TextInput;
import org.tiltyard.io.TiltProblemReader;
import org.tiltyard.io.internal.Encodings;
import org.tiltyard.io.internal.JsonLine;
import org.tiltyard.model.Cell;
import org.tiltyard.model.Maze;
import org.tiltyard.model.random.MazeRecipe;

/** Where the pages get their mazes: from a file's content, or from a generator. */
final class MazeRoutes {
  private static final Pattern PROBLEM = Pattern.compile("(?i)(?:events|end[_ ]?time)\\W{0,3}[:=]");
  private static final Pattern EVENT =
      Pattern.compile("(?im)^(?=.{0,99}\\d).{0,99}\\b(?:up|down|left|right|flat)\\b");

  private MazeRoutes() {}

  static void addTo(Api api) {
    api.postFile("read", MazeRoutes::read);
    api.post(
        "generate",
        form -> {
          Maze maze = recipe(form).make(form.number("seed"));
          return Drafts.of(maze, firstOpenCell(maze));
        });
  }

  static MazeRecipe recipe(Form form) {
    MazeRecipe.Algorithm algorithm = form.choice("algorithm", MazeRecipe.Algorithm.class);
    return new MazeRecipe(
        algorithm,
        form.count("rows", 1, Form.MAX_SIDE),
        form.count("cols", 1, Form.MAX_SIDE),
        form.text("walls").equals("thin"),
        form.count("percent", 0, 100) / 100.0);
  }

  /** Returns as much of a draft as the file gives: a whole problem, a maze or a table of events. */
  private static JsonLine read(byte[] bytes) {
    String text = Encodings.toText(bytes);
    TextInput input = TextInput.of("the text", text);
    if (PROBLEM.matcher(text).find()) {
      TiltProblemReader reader = new TiltProblemReader(input);
      JsonLine first = Drafts.of(reader.next().orElseThrow());
      return reader.next().isPresent()
          ? first.with("note", "It holds several problems, and this is the first.")
          : first;
    }
    if (!text.contains("{") && EVENT.matcher(text).find()) {
      return new JsonLine().with("events", Drafts.events(EventTableReader.read(input)));
    }
    ChaseSetup file = ChaseSetup.read(input);
    return Drafts.of(file.maze(), file.pony().orElseGet(() -> firstOpenCell(file.maze())));
  }

  private static Cell firstOpenCell(Maze maze) {
    return IntStream.range(0, maze.cellCount())
        .mapToObj(maze::cellAt)
        .filter(maze::isOpen)
        .findFirst()
        .orElse(new Cell(0, 0));
  }
}
