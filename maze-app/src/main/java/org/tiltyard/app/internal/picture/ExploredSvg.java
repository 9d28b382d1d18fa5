package org.tiltyard.app.internal.picture;

import static java.util.stream.Collectors.joining;

import com.google.common.base.Ascii;
import com.google.common.collect.Lists;
import com.google.common.math.IntMath;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.IntStream;
import org.tiltyard.app.internal.Templates;
import org.tiltyard.app.internal.route.Exploration;
import org.tiltyard.io.internal.print.Printable;
import org.tiltyard.model.Cell;
import org.tiltyard.model.Maze;

/**
 * What several planners expanded, side by side as SVG. In an animation they all expand at the same
 * rate, so the one with the fewest finishes first.
 */
public final class ExploredSvg {
  /** The most squares along a side of one planner's maze. */
  public static final int MAX_SIDE = 100;

  private static final int STAGES = 24;
  private static final int PANEL = 280;
  private static final int MARGIN = 14;
  private static final int HEADING = 42;
  private static final int LEGEND = 30;
  private static final int MAX_CORNERS = 5000;
  private static final int MAX_GOALS = 500;

  /** The share of an animation for the searching. The rest shows the result. */
  private static final double SEARCHING = 0.75;

  private final List<Exploration> searches;
  private final boolean animated;
  private final Maze squares;
  private final double pixels;
  private final int across;
  private final long panelHeight;

  private ExploredSvg(List<Exploration> searches, boolean animated) {
    this.searches = searches;
    this.animated = animated;
    squares = searches.get(0).squares();
    pixels = Math.min(40, (double) PANEL / Math.max(squares.rows(), squares.cols()));
    across = searches.size() == 4 ? 4 : Math.min(3, searches.size());
    panelHeight = HEADING + Math.round(pixels * squares.rows()) + MARGIN;
  }

  public static String of(List<Exploration> searches, boolean animated) {
    return Templates.render(
        ExploredSvg.class, "explored.svg", new ExploredSvg(searches, animated).values());
  }

  private Map<String, Object> values() {
    Exploration first = searches.get(0);
    long legendTop =
        MARGIN + panelHeight * IntMath.divide(searches.size(), across, RoundingMode.CEILING);
    Map<String, Object> values = new HashMap<>();
    values.put("width", MARGIN + Math.max(2, across) * (PANEL + MARGIN));
    values.put("height", legendTop + LEGEND);
    values.put("legendTop", legendTop);
    values.put(
        "legend",
        IntStream.rangeClosed(1, STAGES)
            .mapToObj(stage -> Map.of("x", 4 * stage, "colour", colour(stage)))
            .toList());
    values.put(
        "note",
        first.problem().rules()
            + (first.scale() > 1
                ? "; a square is " + first.scale() + " x " + first.scale() + " cells"
                : ""));
    values.put("rows", squares.rows());
    values.put("cols", squares.cols());
    values.put("pixels", SvgNumbers.of(pixels));
    values.put("line", SvgNumbers.of(Math.max(0.14, 1.8 / pixels)));
    values.put("thinLine", SvgNumbers.of(Math.max(0.1, 0.8 / pixels)));
    values.put("radius", SvgNumbers.of(Math.max(0.3, 4 / pixels)));
    values.put("blocks", WallPaths.blocks(squares));
    values.put("thinWalls", WallPaths.thinWalls(squares));
    values.put("start", SvgNumbers.point(first.squareOf(first.problem().start())));
    values.put(
        "goals",
        first.problem().goals().stream()
            .map(first::squareOf)
            .distinct()
            .limit(MAX_GOALS)
            .map(SvgNumbers::point)
            .toList());
    values.put("panels", IntStream.range(0, searches.size()).mapToObj(this::panel).toList());
    return values;
  }

  private Map<String, Object> panel(int number) {
    Exploration search = searches.get(number);
    List<Map<String, Object>> stages = new ArrayList<>();
    for (int stage = 1; stage <= STAGES; stage++) {
      int wanted = stage;
      String path =
          WallPaths.cells(squares, (row, col) -> search.stageAt(row, col, STAGES) == wanted);
      if (!path.isEmpty()) {
        stages.add(
            Map.of(
                "path",
                path,
                "colour",
                colour(stage),
                "appears",
                appears(search, (double) stage / STAGES)));
      }
    }
    List<Cell> corners = search.corners();
    // A depth-first route may have a million corners, and every so many still show its course.
    List<Cell> drawn =
        new ArrayList<>(
            Lists.transform(
                Lists.partition(corners, corners.size() / MAX_CORNERS + 1), part -> part.get(0)));
    drawn.add(corners.get(corners.size() - 1));
    return Map.of(
        "corner",
        (MARGIN + number % across * (PANEL + MARGIN))
            + " "
            + (MARGIN + number / across * panelHeight),
        "name",
        Ascii.truncate(Printable.line(search.planner()), 30, "..."),
        "figures",
        search.expandedInWords() + "; " + search.routeInWords(),
        "stages",
        stages,
        "route",
        drawn.stream().map(SvgNumbers::point).collect(joining("L", "M", "")),
        "appears",
        appears(search, 1));
  }

  /**
   * Returns when in the animation a search has done that share of its work, or false in a still
   * picture.
   */
  private Object appears(Exploration search, double share) {
    int most = searches.stream().mapToInt(each -> each.expanded().orElse(0)).max().orElseThrow();
    return animated
        ? SvgNumbers.of(SEARCHING * share * search.expanded().orElse(0) / Math.max(1, most))
        : false;
  }

  /** From pale yellow to blue. The lightness falls all the way, so the order shows in grey too. */
  private static String colour(int stage) {
    double share = (stage - 1.0) / (STAGES - 1);
    return String.format(
        Locale.ROOT,
        "#%02x%02x%02x",
        Math.round(250 - 180 * Math.sqrt(share)),
        Math.round(236 - 96 * share * share),
        Math.round(150 + 70 * share));
  }
}
