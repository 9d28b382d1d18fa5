package org.tiltyard.app.internal.chase;

import com.google.common.collect.Lists;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.tiltyard.io.internal.picture.TextDrawing;
import org.tiltyard.model.Cell;
import org.tiltyard.model.Chase;
import org.tiltyard.model.ChaseProblem;
import org.tiltyard.model.ChaseReplay;
import org.tiltyard.model.Maze;

/** One picture of a chase. */
public record ChaseFrame(
    ChaseProblem problem,
    Cell pony,
    Cell domokun,
    int turn,
    List<Cell> exitPath,
    List<Cell> escapeRoute) {
  private static final Map<String, String> COLOURS =
      Map.of("*", "32", "!", "31", "P", "35", "D", "33", "E", "36");

  public static ChaseFrame of(Chase game) {
    return new ChaseFrame(
        game.problem(), game.pony(), game.domokun(), game.turns(), List.of(), List.of());
  }

  /** Returns the start of a saved game, and then each of its turns. */
  public static List<ChaseFrame> allOf(ChaseReplay game) {
    ChaseProblem problem = game.problem();
    List<ChaseFrame> frames = new ArrayList<>();
    frames.add(new ChaseFrame(problem, problem.pony(), problem.domokun(), 0, List.of(), List.of()));
    for (ChaseReplay.Turn turn : game.turns()) {
      frames.add(
          new ChaseFrame(
              problem, turn.pony(), turn.domokun(), frames.size(), List.of(), List.of()));
    }
    return frames;
  }

  ChaseFrame withPlan(List<Cell> toExit, List<Cell> toSafety) {
    Maze maze = problem.maze();
    return new ChaseFrame(
        problem,
        pony,
        domokun,
        turn,
        toExit.stream().filter(maze::isOpen).toList(),
        toSafety.stream().filter(maze::isOpen).toList());
  }

  public List<String> lines() {
    return withLegend(drawing());
  }

  /** Draws floors as underlines, which halves the height, so that 15 x 15 fits a small window. */
  public List<String> terminalLines(boolean inColour) {
    List<String> full = drawing();
    List<String> lines = withLegend(full.get(0).startsWith("+") ? compact(full) : full);
    return inColour ? Lists.transform(lines, ChaseFrame::coloured) : lines;
  }

  private static List<String> compact(List<String> full) {
    List<String> lines = new ArrayList<>(List.of("_".repeat(full.get(0).length() / 4 * 3 + 1)));
    for (int row = 1; row + 1 < full.size(); row += 2) {
      String cells = full.get(row);
      StringBuilder line = new StringBuilder();
      for (int at = 0; at + 1 < cells.length(); at += 4) {
        String mark = cells.substring(at + 2, at + 4);
        boolean hasFloor = full.get(row + 1).charAt(at + 1) == '-';
        line.append(cells.charAt(at)).append(hasFloor ? "\033[4m" + mark + "\033[24m" : mark);
      }
      lines.add(line.append(cells.charAt(cells.length() - 1)).toString());
    }
    return lines;
  }

  private List<String> drawing() {
    TextDrawing drawing = new TextDrawing(problem.maze());
    exitPath.forEach(cell -> drawing.mark(cell, '*'));
    escapeRoute.forEach(cell -> drawing.mark(cell, '!'));
    drawing.mark(problem.exit(), 'E');
    drawing.mark(pony, 'P');
    drawing.mark(domokun, 'D');
    return drawing.lines(pony);
  }

  private List<String> withLegend(List<String> picture) {
    List<String> lines = new ArrayList<>(picture);
    lines.add("turn " + turn + "   P pony  D monster  E exit  * exit path  ! escape route");
    return lines;
  }

  private static String coloured(String line) {
    String coloured = line;
    for (Map.Entry<String, String> mark : COLOURS.entrySet()) {
      coloured =
          coloured.replace(
              mark.getKey(), "\033[" + mark.getValue() + "m" + mark.getKey() + "\033[39m");
    }
    return coloured;
  }
}
