package org.tiltyard.io.internal.format;

import java.util.HashMap;
import java.util.Map;
import org.tiltyard.io.internal.grid.FileContent;
import org.tiltyard.model.Cell;

/** The letters that a format writes on a maze's cells. */
final class MarkLetters {
  private MarkLetters() {}

  static Map<Cell, Character> of(FileContent content, Format format) {
    Map<Cell, Character> letters = new HashMap<>();
    if (format.marks() == Format.Marks.NONE || format.marks() == Format.Marks.CONTEST) {
      return letters;
    }
    boolean isChase =
        format.marks() == Format.Marks.ALL
            && (content.domokun != null || format.walls() == Format.Walls.THIN);
    char goal = isChase ? 'E' : format.name().equals("ice") ? 'F' : 'G';
    content.goals.forEach(cell -> letters.put(cell, goal));
    if (content.start != null) {
      letters.put(content.start, isChase ? 'P' : 'S');
    }
    if (content.domokun != null && isChase) {
      letters.put(content.domokun, 'D');
    }
    return letters;
  }
}
