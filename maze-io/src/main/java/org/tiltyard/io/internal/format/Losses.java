package org.tiltyard.io.internal.format;

import static java.util.stream.Collectors.joining;

import com.google.common.collect.ImmutableSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.tiltyard.io.internal.grid.FileContent;
import org.tiltyard.model.InvalidProblemException;
import org.tiltyard.model.Maze;
import org.tiltyard.model.RouteRules;

/** Says what of a file's content a format cannot hold. */
public final class Losses {
  private Losses() {}

  /** Refuses to write a maze in which the ball would move otherwise. */
  public static void check(FileContent content, Format format) {
    Maze maze = content.maze;
    if (format.walls() == Format.Walls.BLOCKS && maze.hasThinWalls()) {
      throw new InvalidProblemException(
          "as "
              + format.name()
              + " the maze would lose its thin walls; these hold them: "
              + Formats.ALL.stream()
                  .filter(other -> other.walls() != Format.Walls.BLOCKS)
                  .map(Format::name)
                  .collect(joining(", ")));
    }
    Optional.ofNullable(content.start).ifPresent(start -> maze.checkOpen("start", start));
    Optional.ofNullable(content.domokun).ifPresent(domokun -> maze.checkOpen("Domokun", domokun));
    content.goals.forEach(goal -> maze.checkOpen("goal", goal));
    format.checkWritable(content);
  }

  /** Returns each lesser loss in words. */
  public static List<String> of(FileContent content, Format format) {
    boolean isJson = format instanceof JsonFormat;
    boolean hasFields = isJson || format instanceof PonyStateFormat;
    Format.Marks marks = format.marks();
    Maze maze = content.maze;
    FileContent assumed =
        marks == Format.Marks.CONTEST ? FileContent.ofContest(maze) : new FileContent(maze);
    boolean hasMarks = marks == Format.Marks.ALL || marks == Format.Marks.START_AND_GOALS;
    int letters = hasFields ? 0 : MarkLetters.of(content, format).size();
    int marked =
        content.goals.size()
            + (content.start == null ? 0 : 1)
            + (marks == Format.Marks.ALL && content.domokun != null ? 1 : 0);
    Map<String, Boolean> lost = new LinkedHashMap<>();
    lost.put(
        "the blocks, which become walled-in cells",
        format.walls() == Format.Walls.THIN && maze.openCellCount() < maze.cellCount());
    lost.put(
        "the start", !hasMarks && content.start != null && !content.start.equals(assumed.start));
    lost.put(
        "the goals",
        !hasMarks
            && !content.goals.isEmpty()
            && !ImmutableSet.copyOf(content.goals).equals(ImmutableSet.copyOf(assumed.goals)));
    lost.put(
        "a mark that shares its cell with another", hasMarks && !hasFields && letters < marked);
    lost.put(
        "a sign of its format, so read it with --format ice",
        format.name().equals("ice") && maze.openCellCount() == letters);
    lost.put("Domokun", marks != Format.Marks.ALL && content.domokun != null);
    lost.put("the events", !isJson && (content.timeline != null || content.endTime != null));
    lost.put("the route's rules", !isJson && !content.rules().equals(RouteRules.USUAL));
    lost.put("the difficulty", !hasFields && content.difficulty.orElse(0) != 0);
    lost.put("safe stay", !isJson && content.safeStay);
    lost.put("the game's turns", content.game != null);
    return lost.entrySet().stream().filter(Map.Entry::getValue).map(Map.Entry::getKey).toList();
  }
}
