package org.tiltyard.judge.internal.upload;

import java.util.Optional;
import org.tiltyard.judge.internal.assignment.Rubric;

/** Reads and writes the cells of a site's marks and comments. */
final class Marks {
  private Marks() {}

  /** On both sites the last point or comma of a number is its decimal mark. */
  static Optional<Double> number(String cell) {
    return cell.matches("-?\\d+(?:[.,]\\d+)*")
        ? Optional.of(Double.valueOf(cell.replaceAll("[.,](?=.*[.,])", "").replace(',', '.')))
        : Optional.empty();
  }

  /**
   * Spells a mark as {@link Rubric#format} does, so that 7,50 equals 7.5. Moodle's dash is no mark.
   */
  static String plain(String cell) {
    return cell.equals("-") ? "" : number(cell).map(Rubric::format).orElse(cell);
  }

  /** Moodle shows a comment as HTML, and a spreadsheet would take a leading sign for a formula. */
  static String html(String comment) {
    String html =
        comment
            .replace("&", "&amp;")
            .replace("<", "&lt;")
            .replace(">", "&gt;")
            .replace("\n", "<br>");
    return html.matches("(?s)[-=+@].*")
        ? "&#" + (int) html.charAt(0) + ";" + html.substring(1)
        : html;
  }

  /** Returns what is left of a comment whether or not an export has taken its markup out. */
  static String wordsOf(String html) {
    return html.replaceAll("<br ?/?>|&#?\\w+;|[-=+@&<>\\s\"'\u201C\u201D]", "");
  }
}
