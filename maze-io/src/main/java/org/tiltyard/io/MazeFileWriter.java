package org.tiltyard.io;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import com.google.common.primitives.Chars;
import java.io.IOException;
import java.io.Writer;
import java.util.HashMap;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.tiltyard.model.Cell;
import org.tiltyard.model.InvalidProblemException;
import org.tiltyard.model.Maze;
import org.tiltyard.model.RouteRules;

/** Writes a maze file in any {@link MazeFormat} that can hold its walls. */
public final class MazeFileWriter {
  private final MazeFile file;
  private final MazeFormat format;
  private final Maze maze;

  /**
   * Checks that the format can hold the maze.
   *
   * @throws InvalidProblemException if the ball would move otherwise in what is written
   */
  public MazeFileWriter(MazeFile file, MazeFormat format) {
    this.file = file;
    this.format = format;
    maze = file.maze;
    if (format.walls == MazeFormat.Walls.BLOCKS && maze.hasThinWalls()) {
      throw new InvalidProblemException(
          "as "
              + format
              + " the maze would lose its thin walls; these hold them: "
              + Stream.of(MazeFormat.values())
                  .filter(other -> other.walls != MazeFormat.Walls.BLOCKS)
                  .map(Object::toString)
                  .collect(joining(", ")));
    }
    file.start().ifPresent(start -> maze.checkOpen("start", start));
    file.domokun().ifPresent(domokun -> maze.checkOpen("Domokun", domokun));
    file.goals.forEach(goal -> maze.checkOpen("goal", goal));
    if (format == MazeFormat.PONY_STATE
        && (file.start == null || file.domokun == null || file.goals.size() != 1)) {
      throw new InvalidProblemException(
          "a pony-state needs the pony, Domokun and one exit; mark them P, D and E, or write a"
              + " pony-drawing");
    }
  }

  /** Returns, in words, each thing that the format cannot hold. */
  public List<String> losses() {
    boolean isJson = format == MazeFormat.JSON;
    MazeFile assumed =
        format.marks == MazeFormat.Marks.CONTEST ? MazeFile.ofContest(maze) : MazeFile.of(maze);
    boolean hasMarks =
        format.marks == MazeFormat.Marks.ALL || format.marks == MazeFormat.Marks.START_AND_GOALS;
    boolean hides =
        !isJson
            && format != MazeFormat.PONY_STATE
            && marks().size()
                < file.goals.size()
                    + file.start().stream().count()
                    + (format.marks == MazeFormat.Marks.ALL ? file.domokun().stream().count() : 0);
    Map<String, Boolean> lost = new LinkedHashMap<>();
    lost.put(
        "the blocks, which become walled-in cells",
        format.walls == MazeFormat.Walls.THIN && maze.openCellCount() < maze.cellCount());
    lost.put("the start", !hasMarks && file.start != null && !file.start.equals(assumed.start));
    lost.put(
        "the goals",
        !hasMarks
            && !file.goals.isEmpty()
            && !Set.copyOf(file.goals).equals(Set.copyOf(assumed.goals)));
    lost.put("a mark that shares its cell with another", hasMarks && hides);
    lost.put(
        "a sign of its format, so read it with --format ice",
        format == MazeFormat.ICE && maze.openCellCount() == marks().size());
    lost.put("Domokun", format.marks != MazeFormat.Marks.ALL && file.domokun != null);
    lost.put("the events", !isJson && (file.timeline != null || file.endTime != null));
    lost.put(
        "the route's rules",
        !isJson
            && !new RouteRules(file.moves(), file.arrive(), file.minimize())
                .equals(RouteRules.USUAL));
    lost.put(
        "the difficulty",
        !isJson && format != MazeFormat.PONY_STATE && file.difficulty.orElse(0) != 0);
    lost.put("safe stay", !isJson && file.safeStay);
    lost.put("the game's turns", file.game != null);
    return lost.entrySet().stream().filter(Map.Entry::getValue).map(Map.Entry::getKey).toList();
  }

  /** Writes the text, with a line feed at its end. */
  public void writeTo(Writer out) throws IOException {
    if (format == MazeFormat.JSON) {
      ProblemJson.fieldsOf(file).writeTo(out);
      out.write('\n');
      return;
    }
    for (Iterator<String> lines = lines().iterator(); lines.hasNext(); ) {
      out.append(lines.next()).append('\n');
    }
  }

  private Stream<String> lines() {
    return switch (format) {
      case GRID, ICE, DIGITS -> GridLines.write(markedRows(), format);
      case CSV -> matrixRows(",");
      case MATRIX -> Stream.of(matrixRows(", ").collect(joining("],\n [", "[[", "]]")));
      case MOVINGAI -> MovingAiMap.write(maze);
      case NUM -> NumLines.write(maze);
      case MICROMOUSE -> drawing().map(line -> line.replace('+', 'o'));
      case MMS, PONY_DRAWING -> drawing();
      case JSON, PONY_STATE ->
          Stream.of(
              new PonyState(
                      maze,
                      requireNonNull(file.start),
                      requireNonNull(file.domokun),
                      file.goals.get(0),
                      file.difficulty.orElse(0),
                      "",
                      PonyStatus.CREATED)
                  .toJson());
    };
  }

  private Stream<String> matrixRows(String separator) {
    return GridLines.write(maze.toRows(), format)
        .map(row -> Chars.join(separator, row.toCharArray()));
  }

  private List<String> markedRows() {
    List<char[]> rows = maze.toRows().stream().map(String::toCharArray).toList();
    marks().forEach((cell, mark) -> rows.get(cell.row())[cell.col()] = mark);
    return rows.stream().map(String::new).toList();
  }

  private Stream<String> drawing() {
    MazeDrawing drawing = new MazeDrawing(maze);
    marks().forEach(drawing::mark);
    return drawing.wholeWithThinWalls().stream().map(line -> line.replace('#', ' '));
  }

  private Map<Cell, Character> marks() {
    Map<Cell, Character> marks = new HashMap<>();
    if (format.marks == MazeFormat.Marks.NONE || format.marks == MazeFormat.Marks.CONTEST) {
      return marks;
    }
    boolean isChase =
        format == MazeFormat.PONY_DRAWING
            || (format.marks == MazeFormat.Marks.ALL && file.domokun != null);
    file.goals.forEach(
        goal -> marks.put(goal, isChase ? 'E' : format == MazeFormat.ICE ? 'F' : 'G'));
    file.start().ifPresent(start -> marks.put(start, isChase ? 'P' : 'S'));
    file.domokun().filter(domokun -> isChase).ifPresent(domokun -> marks.put(domokun, 'D'));
    return marks;
  }
}
