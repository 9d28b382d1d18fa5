package org.tiltyard.app.internal.picture;

import static java.util.stream.Collectors.joining;

import com.google.common.primitives.Longs;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.tiltyard.model.Cell;
import org.tiltyard.model.Direction;

/** The way of a scene's first figure, as values for the picture's template. */
final class Trails {
  private static final int MAX_NUMBERED = 30;

  private Trails() {}

  /** Returns numbered arrows where there is room to read them, and otherwise a line. */
  static Map<String, Object> of(Scene scene, @Nullable Animation animation, double zoom) {
    boolean hasRoom = zoom == 1 && scene.trail().size() <= MAX_NUMBERED;
    return animation == null && !scene.isChase() && hasRoom
        ? Map.of("arrows", arrows(scene.trail()))
        : Map.of("trail", line(scene, animation != null, zoom));
  }

  /** Each arrow keeps to its right, so that a way there and a way back both show. */
  private static Map<String, Object> arrows(List<Scene.Leg> legs) {
    StringBuilder path = new StringBuilder();
    List<String> labels = new ArrayList<>();
    for (Scene.Leg leg : legs) {
      double tip = leg.length() - 0.22;
      path.append("M" + along(leg, leg.length() - tip, 0) + "L" + along(leg, tip, 0));
      path.append("M" + along(leg, tip - 0.15, -0.11) + "L" + along(leg, tip, 0));
      path.append("L" + along(leg, tip - 0.15, 0.11));
      labels.add(along(leg, leg.length() > 1 ? 0.55 : 0.38, 0));
    }
    return Map.of("path", path, "labels", labels);
  }

  private static String along(Scene.Leg leg, double ahead, double aside) {
    Direction way = leg.way();
    double right = aside + 0.14;
    return SvgNumbers.of(leg.from().col() + ahead * way.colStep() - right * way.rowStep())
        + " "
        + SvgNumbers.of(leg.from().row() + ahead * way.rowStep() + right * way.colStep());
  }

  /** In an animation, one dash as long as the whole line slides in behind the figure. */
  private static Map<String, Object> line(Scene scene, boolean animated, double zoom) {
    List<Cell> cells = scene.frames().stream().map(frame -> frame.cells().get(0)).toList();
    long[] left = new long[cells.size()];
    for (int frame = cells.size() - 2; frame >= 0; frame--) {
      left[frame] = left[frame + 1] + cells.get(frame).distanceTo(cells.get(frame + 1));
    }
    Map<String, Object> line = new HashMap<>();
    line.put("path", cells.stream().map(SvgNumbers::point).collect(joining("L", "M", "")));
    line.put("line", SvgNumbers.of(0.15 * zoom));
    line.put("dashes", animated ? left[0] + " " + (left[0] + 1) : "none");
    if (animated) {
      line.put("offsets", Animation.values(Longs.asList(left)));
    }
    return line;
  }
}
