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

  private MazeRoutes() {}

  static void addTo(JsonRoutes api) {
    api.postFile("read", FileReading::read);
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

  }
