package org.tiltyard.io;

import static java.util.stream.Collectors.joining;

import com.google.common.collect.ImmutableSet;
import java.io.IOException;
import java.io.Writer;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.tiltyard.io.MazeFormat.Marks;
import org.tiltyard.io.MazeFormat.Walls;
import org.tiltyard.io.internal.content.MazeFile;
import org.tiltyard.io.internal.content.Pieces;
import org.tiltyard.model.Cell;
import org.tiltyard.model.InvalidProblemException;
import org.tiltyard.model.Maze;
import org.tiltyard.model.RouteRules;

/** Writes a maze file in any {@link MazeFormat} that can hold its walls. */
public final class MazeFileWriter {
  private final MazeFile content;
  private final MazeFormat format;

  /**
   * Checks that the format can hold the maze.
   *
   * @throws InvalidProblemException if the ball would move differently in the written maze
   */
  public MazeFileWriter(MazeFile content, MazeFormat format) {
    this.content = content;
    this.format = format;
    Maze maze = content.maze();
    if (format.walls == Walls.BLOCKS && maze.hasThinWalls()) {
      throw new InvalidProblemException(
          "as "
              + format
              + " the maze would lose its thin walls; these hold them: "
              + Stream.of(MazeFormat.values())
                  .filter(other -> other.walls != Walls.BLOCKS)
                  .map(MazeFormat::toString)
                  .collect(joining(", ")));
    }
    content.start().ifPresent(start -> maze.checkOpen("start", start));
    content.domokun().ifPresent(domokun -> maze.checkOpen("Domokun", domokun));
    content.goals().forEach(goal -> maze.checkOpen("goal", goal));
    format.codec.checkWritable(content);
  }

  /** Returns, in words, each thing that the format cannot hold. */
  public List<String> losses() {
    boolean isJson = format == MazeFormat.JSON;
    boolean hasFields = isJson || format == MazeFormat.PONY_STATE;
    Marks marks = format.marks;
    Maze maze = content.maze();
    MazeFile assumed = marks == Marks.CONTEST ? MazeFile.ofContest(maze) : MazeFile.of(maze);
    boolean hasMarks = marks == Marks.ALL || marks == Marks.START_AND_GOALS;
    int letters = letters().size();
    int marked =
        content.goals().size()
            + (content.start().isEmpty() ? 0 : 1)
            + (marks == Marks.ALL && content.domokun().isPresent() ? 1 : 0);
    Map<String, Boolean> lost = new LinkedHashMap<>();
    lost.put(
        "the blocks, which become walled-in cells",
        format.walls == Walls.THIN && maze.openCellCount() < maze.cellCount());
    lost.put(
        "the start",
        !hasMarks && content.start().isPresent() && !content.start().equals(assumed.start()));
    lost.put(
        "the goals",
        !hasMarks
            && !content.goals().isEmpty()
            && !ImmutableSet.copyOf(content.goals()).equals(ImmutableSet.copyOf(assumed.goals())));
    lost.put(
        "a mark that shares its cell with another", hasMarks && !hasFields && letters < marked);
    lost.put(
        "a sign of its format, so read it with --format ice",
        format == MazeFormat.ICE && maze.openCellCount() == letters);
    lost.put("Domokun", marks != Marks.ALL && content.domokun().isPresent());
    lost.put(
        "the events", !isJson && (content.timeline().isPresent() || content.endTime().isPresent()));
    lost.put("the balls, blockers and holes", !isJson && !content.pieces().equals(Pieces.NONE));
    lost.put("the route's rules", !isJson && !content.rules().equals(RouteRules.USUAL));
    lost.put("the difficulty", !hasFields && content.difficulty().orElse(0) != 0);
    lost.put("safe stay", !isJson && content.safeStay());
    lost.put("the game's turns", content.game().isPresent());
    return lost.entrySet().stream().filter(Map.Entry::getValue).map(Map.Entry::getKey).toList();
  }

  /** Writes the text, with a line feed at its end. */
  public void writeTo(Writer out) throws IOException {
    format.codec.write(content, letters(), out);
  }

  /** Returns the letters that mark the start, the goals and Domokun in this format. */
  private Map<Cell, Character> letters() {
    Map<Cell, Character> letters = new HashMap<>();
    if (format.marks == Marks.NONE || format.marks == Marks.CONTEST) {
      return letters;
    }
    boolean isChase =
        format.marks == Marks.ALL && (content.domokun().isPresent() || format.walls == Walls.THIN);
    char goal = isChase ? 'E' : format == MazeFormat.ICE ? 'F' : 'G';
    content.goals().forEach(cell -> letters.put(cell, goal));
    content.start().ifPresent(start -> letters.put(start, isChase ? 'P' : 'S'));
    if (isChase) {
      content.domokun().ifPresent(domokun -> letters.put(domokun, 'D'));
    }
    return letters;
  }
}
