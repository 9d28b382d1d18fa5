package org.tiltyard.web.internal.playground;

import org.tiltyard.io.internal.content.MazeFile;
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
