package org.tiltyard.app.internal.picture;

import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.tiltyard.io.internal.picture.TextDrawing;

/** A scene for a terminal. */
public final class TextPicture {
  private static final Pattern MARK = Pattern.compile("[SOGPDEB@]|[v^<>]+");

  private TextPicture() {}

  public static Stream<String> lines(Scene scene, boolean inColour) {
    Stream<String> maze = drawing(scene).wholeLines().stream();
    return Stream.concat(
        inColour ? maze.map(TextPicture::coloured) : maze,
        Stream.of(legend(scene), scene.caption()).filter(line -> !line.isEmpty()));
  }

  private static TextDrawing drawing(Scene scene) {
    TextDrawing drawing = new TextDrawing(scene.maze());
    scene.trail().forEach(leg -> drawing.markRoll(leg.from(), leg.way(), leg.length()));
    if (scene.hasTrail() || scene.figures().contains(Scene.Figure.BALL)) {
      drawing.mark(scene.starts().get(0), 'S');
    }
    scene.goals().forEach(goal -> drawing.mark(goal, scene.isChase() ? 'E' : 'G'));
    for (int figure = 0; figure < scene.figures().size(); figure++) {
      switch (scene.figures().get(figure)) {
        case BALL -> {
          if (scene.frames().size() > 1) {
            drawing.mark(scene.ends().get(figure), 'O');
          }
        }
        case MARBLE -> drawing.mark(scene.ends().get(figure), 'O');
        case BLOCKER -> drawing.mark(scene.ends().get(figure), 'B');
        case PONY -> drawing.mark(scene.ends().get(figure), 'P');
        case DOMOKUN -> drawing.mark(scene.ends().get(figure), 'D');
      }
    }
    scene.holes().forEach(hole -> drawing.mark(hole, '@'));
    return drawing;
  }

  private static String legend(Scene scene) {
    if (!scene.hasTrail()) {
      return "";
    }
    return "S start, "
        + (scene.isChase() ? "E exit, P pony, D Domokun" : "O ball at the end")
        + ", ^ v < > the way it last left a cell";
  }

  private static String coloured(String line) {
    return MARK.matcher(line)
        .replaceAll(
            mark ->
                "\033["
                    + switch (mark.group()) {
                      case "S", "B" -> "1;36";
                      case "G", "E", "@" -> "1;32";
                      case "P" -> "1;35";
                      case "D" -> "1;31";
                      case "O" -> "1;33";
                      default -> "33";
                    }
                    + "m"
                    + mark.group()
                    + "\033[0m");
  }
}
