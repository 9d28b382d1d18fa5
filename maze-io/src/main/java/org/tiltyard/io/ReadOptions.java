package org.tiltyard.io;

import java.util.Optional;
import org.tiltyard.io.internal.grid.Legend;
import org.tiltyard.io.internal.grid.Role;
import org.tiltyard.io.internal.json.Purpose;

/**
 * What a maze file's content may leave open. The symbols of a legend are a list of characters, or
 * one whole cell such as {@code TRUE}. The word {@code space} stands for a blank or empty cell.
 */
public final class ReadOptions {
  /** The format and the legend are both detected from the content. */
  public static final ReadOptions NONE =
      new ReadOptions(Purpose.ANY, Legend.NONE, Optional.empty());

  final Purpose purpose;
  final Legend legend;
  final Optional<MazeFormat> format;

  private ReadOptions(Purpose purpose, Legend legend, Optional<MazeFormat> format) {
    this.purpose = purpose;
    this.legend = legend;
    this.format = format;
  }

  /** Takes the format, if it is known. */
  public ReadOptions withFormat(Optional<MazeFormat> known) {
    return new ReadOptions(purpose, legend, known);
  }

  public ReadOptions withWall(String symbols) {
    return with(Role.WALL, symbols);
  }

  public ReadOptions withOpen(String symbols) {
    return with(Role.OPEN, symbols);
  }

  public ReadOptions withStart(String symbols) {
    return with(Role.START, symbols);
  }

  public ReadOptions withGoal(String symbols) {
    return with(Role.GOAL, symbols);
  }

  /** Asks for a warning about each JSON field that a tilt problem does not use. */
  public ReadOptions forTilt() {
    return forProblem(Purpose.TILT);
  }

  /** Asks for a warning about each JSON field that a route problem does not use. */
  public ReadOptions forRoute() {
    return forProblem(Purpose.ROUTE);
  }

  /** Where a chase is asked for, D is Domokun whatever the other marks are. */
  ReadOptions forChase() {
    return forProblem(Purpose.CHASE).with(Role.DOMOKUN, "Dd");
  }

  private ReadOptions forProblem(Purpose problem) {
    return new ReadOptions(problem, legend, format);
  }

  /**
   * Gives symbols any role.
   *
   * @hidden because {@code Role} is internal
   */
  @SuppressWarnings("InvalidBlockTag") // Error Prone does not know the standard tag "hidden".
  public ReadOptions with(Role role, String symbols) {
    return new ReadOptions(purpose, legend.with(role, symbols), format);
  }
}
