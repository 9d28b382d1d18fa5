package org.tiltyard.app.internal.picture;

import static java.util.stream.Collectors.joining;

import com.google.common.base.Strings;
import com.google.common.collect.ImmutableList;
import com.google.common.collect.Lists;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import org.tiltyard.app.internal.route.Exploration;
import org.tiltyard.io.internal.picture.TextDrawing;
import org.tiltyard.io.internal.print.Printable;
import org.tiltyard.model.Cell;
import org.tiltyard.model.Direction;
import org.tiltyard.model.Maze;

/** What several planners expanded, side by side in a terminal. */
public final class ExploredText {
  /** The most squares along a side of one planner's maze. */
  public static final int MAX_SIDE = 56;

  private static final int WIDTH = 120;
  private static final String GAP = "   ";

  /** The nine stages, from yellow to blue, among a terminal's 256 colours. */
  private static final ImmutableList<Integer> COLOURS =
      ImmutableList.of(229, 193, 157, 121, 122, 116, 117, 111, 105);

  private ExploredText() {}

  public static List<String> lines(List<Exploration> searches, boolean inColour) {
    Maze squares = searches.get(0).squares();
    List<List<String>> panels = searches.stream().map(search -> panel(search, squares)).toList();
    int width = panels.stream().flatMap(List::stream).mapToInt(String::length).max().orElseThrow();
    List<String> lines = new ArrayList<>();
    for (List<List<String>> across :
        Lists.partition(panels, Math.max(1, WIDTH / (width + GAP.length())))) {
      for (int row = 0; row < across.get(0).size(); row++) {
        int at = row;
        String line =
            across.stream()
                .map(panel -> Strings.padEnd(panel.get(at), width, ' '))
                .collect(joining(GAP))
                .stripTrailing();
        lines.add(inColour && row > 2 ? coloured(line) : line);
      }
      lines.add("");
    }
    int scale = searches.get(0).scale();
    lines.add(
        "S start, G goal, * the route, 1 to 9 from the first expanded to the last"
            + (scale > 1 ? "; a mark is " + scale + " x " + scale + " cells" : ""));
    return lines;
  }

  private static List<String> panel(Exploration search, Maze squares) {
    TextDrawing drawing = new TextDrawing(squares);
    for (int square = 0; square < squares.cellCount(); square++) {
      Cell cell = squares.cellAt(square);
      int stage = search.stageAt(cell.row(), cell.col(), COLOURS.size());
      if (stage > 0) {
        drawing.mark(cell, Character.forDigit(stage, 10));
      }
    }
    Cell ball = search.corners().get(0);
    for (Cell corner : search.corners()) {
      while (!ball.equals(corner)) {
        ball = ball.step(Direction.between(ball, corner));
        drawing.mark(ball, '*');
      }
    }
    search.problem().goals().forEach(goal -> drawing.mark(search.squareOf(goal), 'G'));
    drawing.mark(search.squareOf(search.problem().start()), 'S');
    List<String> lines =
        Lists.newArrayList(
            Printable.line(search.planner()), search.expandedInWords(), search.routeInWords());
    lines.addAll(drawing.wholeLines());
    return lines;
  }

  private static String coloured(String line) {
    return Pattern.compile("([1-9])\\1*|[SG*]+")
        .matcher(line)
        .replaceAll(
            run ->
                "\033["
                    + (run.group(1) == null
                        ? "1;97;48;5;166"
                        : "30;48;5;" + COLOURS.get(Integer.parseInt(run.group(1)) - 1))
                    + "m"
                    + run.group()
                    + "\033[0m");
  }
}
