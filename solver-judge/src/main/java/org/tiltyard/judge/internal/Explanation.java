package org.tiltyard.judge.internal;

import com.google.common.collect.Lists;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.tiltyard.io.internal.picture.TextDrawing;
import org.tiltyard.model.Cell;
import org.tiltyard.model.Maze;

/**
 * A wrong answer in words and as a picture.
 *
 * @param problem the case, in a line
 * @param marks the letters to draw on its maze
 * @param details the right answer, the solver's, and how they come about
 * @param mistake the well-known one that the solver seems to make, or empty
 * @param likeness what that mistake has in common with the solver, such as "gives this answer"
 */
public record Explanation(
    String problem,
    Maze maze,
    Map<Cell, Character> marks,
    List<String> details,
    String mistake,
    String likeness) {
  private static final int MAX_ROWS = 40;
  private static final int MAX_COLUMNS = 100;

  /** Returns the letters with which pictures show many pieces. */
  public static Map<Cell, Character> marks(
      List<Cell> balls, List<Cell> blockers, List<Cell> holes) {
    Map<Cell, Character> marks = new HashMap<>();
    balls.forEach(ball -> marks.put(ball, 'O'));
    blockers.forEach(blocker -> marks.put(blocker, 'B'));
    holes.forEach(hole -> marks.put(hole, '@'));
    return marks;
  }

  List<String> lines() {
    List<String> lines = Lists.newArrayList("The smallest wrong case found: " + problem, "");
    if (maze.rows() <= MAX_ROWS && maze.cols() <= MAX_COLUMNS) {
      TextDrawing drawing = new TextDrawing(maze);
      marks.forEach(drawing::mark);
      drawing.wholeLines().forEach(line -> lines.add("  " + line));
    } else {
      lines.add("  (a " + maze + ")");
    }
    lines.add("");
    details.forEach(line -> lines.add(line.isEmpty() ? "" : "  " + line));
    if (!mistake.isEmpty()) {
      lines.add("");
      lines.add(
          "A well-known mistake " + likeness + ": " + mistake + (mistake.endsWith("?") ? "" : "."));
    }
    return lines;
  }
}
