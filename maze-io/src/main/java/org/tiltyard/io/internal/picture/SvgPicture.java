package org.tiltyard.io.internal.picture;

import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.tiltyard.model.Cell;
import org.tiltyard.model.Maze;

/** A scene as SVG. Where nothing animates it, an animated one shows its last frame. */
public final class SvgPicture {
  private static final String WALL = "#2c4855";

  private static final int MARGIN = 12;
  private static final int CAPTION_HEIGHT = 28;

  private static final int MAX_CAPTIONS = 1000;

  private final Scene scene;
  private final Maze maze;
  private final @Nullable Animation animation;
  private final Svg svg = new Svg();
  private final double cellPixels;

  /** However small the cells, figures and trails stay large enough to see. */
  private final double zoom;

  private SvgPicture(Scene scene, boolean animated) {
    this.scene = scene;
    maze = scene.maze();
    animation = animated && scene.frames().size() > 1 ? new Animation(scene) : null;
    double fitting = Math.min(56, 960.0 / Math.max(maze.rows(), maze.cols()));
    cellPixels = fitting >= 1 ? Math.floor(fitting) : Math.floor(100 * fitting) / 100;
    zoom = Math.max(1, 20 / cellPixels);
  }

  public static String of(Scene scene, boolean animated) {
    return new SvgPicture(scene, animated).write();
  }

  private String write() {
    int longestCaption =
        Stream.concat(
                Stream.of(scene.caption()),
                scene.frames().stream().filter(frame -> hasCaptions()).map(Scene.Frame::caption))
            .mapToInt(String::length)
            .max()
            .orElse(0);
    long width = Math.round(Math.max(maze.cols() * cellPixels, 8.5 * longestCaption)) + 2 * MARGIN;
    long height =
        Math.round(maze.rows() * cellPixels)
            + 2 * MARGIN
            + (scene.caption().isEmpty() ? 0 : CAPTION_HEIGHT);
    svg.open(
        "svg",
        "xmlns",
        "http://www.w3.org/2000/svg",
        "width",
        width,
        "height",
        height,
        "viewBox",
        "0 0 " + width + " " + height,
        "role",
        "img",
        "font-family",
        "sans-serif",
        "text-anchor",
        "middle");
    svg.open("title").words(("A " + maze + ". " + scene.caption()).strip()).close("title");
    svg.empty("rect", "width", width, "height", height, "rx", 8, "fill", "#fffdf8");
    svg.open(
        "g",
        "transform",
        "translate("
            + Math.round((width - maze.cols() * cellPixels) / 2)
            + " "
            + MARGIN
            + ") scale("
            + Svg.number(cellPixels)
            + ")");
    walls();
    // From here on a cell's middle is at its column and row.
    svg.open("g", "transform", "translate(.5 .5)");
    scene.goals().forEach(goal -> place(goal, Sprites::goal));
    if (scene.frames().size() > 1) {
      place(scene.starts().get(0), Sprites::start);
      new Trails(svg, scene, animation, zoom).draw();
    }
    figures();
    svg.close("g").close("g");
    captions(width / 2, height - MARGIN - 2);
    return svg.close("svg").toString();
  }

  private void walls() {
    svg.empty(
        "rect",
        "x",
        -2 / cellPixels,
        "y",
        -2 / cellPixels,
        "width",
        maze.cols() + 4 / cellPixels,
        "height",
        maze.rows() + 4 / cellPixels,
        "fill",
        "#f3e6c9",
        "stroke",
        WALL,
        "stroke-width",
        4 / cellPixels);
    if (cellPixels >= 12) {
      svg.empty(
          "path", "d", WallPaths.grid(maze), "stroke", "#e6d6b1", "stroke-width", 1 / cellPixels);
    }
    svg.empty("path", "d", WallPaths.blocks(maze), "fill", WALL);
    svg.empty(
        "path",
        "d",
        WallPaths.thinWalls(maze),
        "fill",
        "none",
        "stroke",
        WALL,
        "stroke-width",
        Math.min(0.35, Math.max(0.11, 1.5 / cellPixels)),
        "stroke-linecap",
        "square");
  }

  private void place(Cell cell, Consumer<Svg> sprite) {
    svg.open(
        "g", "transform", "translate(" + Svg.point(cell) + ") scale(" + Svg.number(zoom) + ")");
    sprite.accept(svg);
    svg.close("g");
  }

  private void figures() {
    for (int number = 0; number < scene.figures().size(); number++) {
      int figure = number;
      svg.open("g", "transform", "translate(" + Svg.point(scene.ends().get(figure)) + ")");
      if (animation != null) {
        animation.vary(
            svg,
            "translate",
            scene.frames().stream().map(frame -> Svg.point(frame.cells().get(figure))).toList());
      }
      place(new Cell(0, 0), sprite -> Sprites.figure(sprite, scene.figures().get(figure)));
      svg.close("g");
    }
  }

  private boolean hasCaptions() {
    return animation != null && scene.frames().size() <= MAX_CAPTIONS;
  }

  private void captions(long x, long y) {
    int last = scene.frames().size();
    for (int frame = hasCaptions() ? 1 : last; frame <= last; frame++) {
      svg.open(
              "text",
              "x",
              x,
              "y",
              y,
              "font-size",
              15,
              "fill",
              "#1f2f38",
              "opacity",
              frame == last ? 1 : 0)
          .words(frame == last ? scene.caption() : scene.frames().get(frame).caption());
      if (animation != null && hasCaptions()) {
        animation.showDuring(svg, frame);
      }
      svg.close("text");
    }
  }
}
