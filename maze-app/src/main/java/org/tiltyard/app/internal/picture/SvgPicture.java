package org.tiltyard.app.internal.picture;

import com.google.common.collect.Lists;
import com.google.common.primitives.Doubles;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.tiltyard.app.internal.Templates;
import org.tiltyard.model.InvalidProblemException;
import org.tiltyard.model.Maze;

/**
 * A scene as SVG. This class works out the numbers, and {@code picture.svg.mustache} holds the
 * markup. A viewer that cannot animate shows an animated picture's last frame.
 */
public final class SvgPicture {
  private static final int MARGIN = 12;
  private static final int CAPTION_HEIGHT = 28;
  private static final int MAX_CAPTIONS = 1000;
  private static final int MAX_GOALS = 100_000;
  private static final int MAX_PLACES = 2 * Scene.MAX_FRAMES;
  private static final int PANELS_ACROSS = 4;
  private static final int PANEL_WIDTH = 260;
  private static final double CHARACTER_WIDTH = 8.5;

  private final Scene scene;
  private final Maze maze;
  private final @Nullable Animation animation;
  private final boolean crowded;
  private final double cellPixels;

  /** However small the cells, a lone figure and its trail stay large enough to see. */
  private final double zoom;

  private final Map<String, Object> values = new HashMap<>();

  private SvgPicture(Scene scene, boolean animated) {
    this.scene = scene;
    maze = scene.maze();
    animation = animated && scene.frames().size() > 1 ? new Animation(scene) : null;
    double fitting = Math.min(56, 960.0 / Math.max(maze.rows(), maze.cols()));
    cellPixels = fitting >= 1 ? Math.floor(fitting) : Math.floor(100 * fitting) / 100;
    crowded = scene.isCrowd();
    zoom = crowded ? 1 : Math.max(1, 20 / cellPixels);
  }

  public static String of(Scene scene, boolean animated) {
    if (scene.goals().size() > MAX_GOALS) {
      throw new InvalidProblemException(
          "an SVG holds at most "
              + MAX_GOALS
              + " goals; choose some with --goal, or draw it as text");
    }
    if ((long) scene.figures().size() * scene.frames().size() + scene.holes().size() > MAX_PLACES) {
      throw new InvalidProblemException(
          "an SVG holds at most " + MAX_PLACES + " places of balls and holes; draw it as text");
    }
    SvgPicture picture = new SvgPicture(scene, animated);
    picture.addFrameAndCaptions();
    picture.addWalls();
    picture.addFigures();
    return Templates.render(SvgPicture.class, "picture.svg", picture.values);
  }

  /** Lays pictures of one maze out in rows. */
  public static String sideBySide(List<Scene> scenes) {
    if (scenes.size() == 1) {
      return of(scenes.get(0), false);
    }
    int across = Math.min(scenes.size(), PANELS_ACROSS);
    Maze maze = scenes.get(0).maze();
    int height = PANEL_WIDTH * Math.min(maze.rows() + 1, 2 * maze.cols()) / maze.cols();
    List<Map<String, Object>> panels = new ArrayList<>();
    for (Scene scene : scenes) {
      int x = panels.size() % across * PANEL_WIDTH;
      int y = panels.size() / across * height;
      String place =
          "<svg x=\"%s\" y=\"%s\" width=\"%s\" height=\"%s\"".formatted(x, y, PANEL_WIDTH, height);
      panels.add(
          Map.of("picture", of(scene, false).replaceFirst("<svg [^>]*?(?= viewBox)", place)));
    }
    int down = (scenes.size() + across - 1) / across;
    return Templates.render(
        SvgPicture.class,
        "panels.svg",
        Map.of("width", across * PANEL_WIDTH, "height", down * height, "panels", panels));
  }

  private void addFrameAndCaptions() {
    List<String> captions = new ArrayList<>();
    List<Map<String, String>> passingCaptions = new ArrayList<>();
    if (animation != null && scene.frames().size() <= MAX_CAPTIONS) {
      scene.frames().forEach(frame -> captions.add(frame.caption()));
      for (int frame = 1; frame < captions.size(); frame++) {
        passingCaptions.add(
            Map.of("text", captions.get(frame), "shown", animation.timesShowing(frame)));
      }
      values.put("captionShown", animation.timesShowing(captions.size()));
    }
    captions.add(scene.caption());
    int longest = captions.stream().mapToInt(String::length).max().orElseThrow();
    double boardWidth = maze.cols() * cellPixels;
    long width = Math.round(Math.max(boardWidth, CHARACTER_WIDTH * longest)) + 2 * MARGIN;
    long height =
        Math.round(maze.rows() * cellPixels)
            + 2 * MARGIN
            + (scene.caption().isEmpty() ? 0 : CAPTION_HEIGHT);
    values.put("width", width);
    values.put("height", height);
    values.put("title", ("A " + maze + ". " + scene.caption()).strip());
    values.put("corner", Math.round((width - boardWidth) / 2) + " " + MARGIN);
    values.put("caption", scene.caption());
    values.put("passingCaptions", passingCaptions);
    values.put("captionX", width / 2);
    values.put("captionY", height - MARGIN - 2);
  }

  private void addWalls() {
    double pixel = 1 / cellPixels;
    values.put("cellPixels", SvgNumbers.of(cellPixels));
    values.put("borderOffset", SvgNumbers.of(-2 * pixel));
    values.put("borderLine", SvgNumbers.of(4 * pixel));
    values.put("borderWidth", SvgNumbers.of(maze.cols() + 4 * pixel));
    values.put("borderHeight", SvgNumbers.of(maze.rows() + 4 * pixel));
    if (cellPixels >= 12) {
      values.put("grid", Map.of("path", WallPaths.grid(maze), "line", SvgNumbers.of(pixel)));
    }
    values.put("blocks", WallPaths.blocks(maze));
    values.put("thinWalls", WallPaths.thinWalls(maze));
    values.put("thinWallLine", SvgNumbers.of(Doubles.constrainToRange(1.5 * pixel, 0.11, 0.35)));
  }

  private void addFigures() {
    values.put("zoom", SvgNumbers.of(zoom));
    values.put("goals", Lists.transform(scene.goals(), SvgNumbers::point));
    values.put("holes", Lists.transform(scene.holes(), SvgNumbers::point));
    if (scene.hasTrail()) {
      values.put("start", SvgNumbers.point(scene.starts().get(0)));
      values.putAll(Trails.of(scene, animation, zoom));
    }
    if (animation != null) {
      values.put("duration", animation.duration());
      values.put("keyTimes", animation.keyTimes());
    }
    values.put(
        "figures", IntStream.range(0, scene.figures().size()).mapToObj(this::figure).toList());
  }

  private Map<String, Object> figure(int number) {
    Map<String, Object> figure = new HashMap<>();
    figure.put(scene.figures().get(number).name(), true);
    // A crowd is made of plain circles, which keeps its file small.
    figure.put("DRAWN", !crowded);
    figure.put("end", SvgNumbers.point(scene.ends().get(number)));
    if (animation != null) {
      figure.put(
          "places",
          Animation.values(
              Lists.transform(
                  scene.frames(), frame -> SvgNumbers.point(frame.cells().get(number)))));
    }
    return figure;
  }
}
