package org.tiltyard.io.internal.picture;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.stream.LongStream;
import org.jspecify.annotations.Nullable;
import org.tiltyard.model.Cell;
import org.tiltyard.model.Direction;

/** Draws the way of a scene's first figure. A cell's middle is at its column and row. */
final class Trails {
  private static final String TRAIL = "#d9620f";
  private static final int MAX_NUMBERED = 30;

  private final Svg svg;
  private final Scene scene;
  private final @Nullable Animation animation;
  private final double zoom;

  Trails(Svg svg, Scene scene, @Nullable Animation animation, double zoom) {
    this.svg = svg;
    this.scene = scene;
    this.animation = animation;
    this.zoom = zoom;
  }

  void draw() {
    if (animation == null
        && !scene.isChase()
        && zoom == 1
        && scene.trail().size() <= MAX_NUMBERED) {
      arrows();
    } else {
      line();
    }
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
  private void line() {
    List<Cell> cells = scene.frames().stream().map(frame -> frame.cells().get(0)).toList();
    long[] left = new long[cells.size()];
    for (int frame = cells.size() - 2; frame >= 0; frame--) {
      left[frame] = left[frame + 1] + cells.get(frame).distanceTo(cells.get(frame + 1));
    }
    svg.open(
        "path",
        "d",
        cells.stream().map(Svg::point).collect(joining("L", "M", "")),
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
}
