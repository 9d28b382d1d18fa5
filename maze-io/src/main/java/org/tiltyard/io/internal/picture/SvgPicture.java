package org.tiltyard.io.internal.picture;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.function.Consumer;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.tiltyard.model.Cell;
import org.tiltyard.model.Direction;
import org.tiltyard.model.Maze;

/** A scene as SVG. Where nothing animates it, an animated one shows its last frame. */
public final class SvgPicture {
  private static final String WALL = "#2c4855";
  private static final String TRAIL = "#d9620f";
  private static final int MARGIN = 12;
  private static final int CAPTION_HEIGHT = 28;
  private static final int MAX_NUMBERED = 30;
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
      if (animation == null
          && !scene.isChase()
          && zoom == 1
          && scene.trail().size() <= MAX_NUMBERED) {
        arrows();
      } else {
        trail();
      }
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
    svg.open("g", "transform", "translate(" + point(cell) + ") scale(" + Svg.number(zoom) + ")");
    sprite.accept(svg);
    svg.close("g");
  }

  /** Numbered arrows. Each keeps to its right, so that a way there and a way back both show. */
  private void arrows() {
    List<Scene.Leg> legs = scene.trail();
    StringBuilder path = new StringBuilder();
    for (Scene.Leg leg : legs) {
      double length = leg.length() - 0.22;
      path.append("M")
          .append(along(leg, leg.length() - length, 0))
          .append("L")
          .append(along(leg, length, 0));
      path.append(
          "M"
              + along(leg, length - 0.15, -0.11)
              + "L"
              + along(leg, length, 0)
              + "L"
              + along(leg, length - 0.15, 0.11));
    }
    svg.empty(
        "path",
        "d",
        path,
        "fill",
        "none",
        "stroke",
        TRAIL,
        "stroke-width",
        0.07,
        "stroke-linecap",
        "round",
        "stroke-linejoin",
        "round");
    for (int number = 0; number < legs.size(); number++) {
      svg.open(
              "g",
              "transform",
              "translate("
                  + along(legs.get(number), legs.get(number).length() > 1 ? 0.55 : 0.38, 0)
                  + ") scale(.02)")
          .empty("circle", "r", 9, "fill", "#a8480a")
          .open("text", "y", 4, "font-size", 11, "font-weight", "bold", "fill", "#fff")
          .words("" + (number + 1))
          .close("text")
          .close("g");
    }
  }

  private static String along(Scene.Leg leg, double ahead, double aside) {
    Direction way = leg.way();
    double right = aside + 0.14;
    return Svg.number(leg.from().col() + ahead * way.colStep() - right * way.rowStep())
        + " "
        + Svg.number(leg.from().row() + ahead * way.rowStep() + right * way.colStep());
  }

  /** A line. In an animation, one dash as long as all of it slides in behind the first figure. */
  private void trail() {
    List<Cell> cells = scene.frames().stream().map(frame -> frame.cells().get(0)).toList();
    long[] left = new long[cells.size()];
    for (int frame = cells.size() - 2; frame >= 0; frame--) {
      left[frame] = left[frame + 1] + cells.get(frame).distanceTo(cells.get(frame + 1));
    }
    svg.open(
        "path",
        "d",
        cells.stream().map(SvgPicture::point).collect(joining("L", "M", "")),
        "fill",
        "none",
        "stroke",
        TRAIL,
        "stroke-opacity",
        0.7,
        "stroke-width",
        0.15 * zoom,
        "stroke-linejoin",
        "round",
        "stroke-dasharray",
        animation == null ? "none" : left[0] + " " + (left[0] + 1));
    if (animation != null) {
      animation.vary(
          svg, "stroke-dashoffset", LongStream.of(left).mapToObj(Long::toString).toList());
    }
    svg.close("path");
  }

  private void figures() {
    for (int number = 0; number < scene.figures().size(); number++) {
      int figure = number;
      svg.open("g", "transform", "translate(" + point(scene.ends().get(figure)) + ")");
      if (animation != null) {
        animation.vary(
            svg,
            "translate",
            scene.frames().stream().map(frame -> point(frame.cells().get(figure))).toList());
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

  private static String point(Cell cell) {
    return cell.col() + " " + cell.row();
  }
}
