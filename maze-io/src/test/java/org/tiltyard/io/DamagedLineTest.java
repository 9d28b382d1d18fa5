package org.tiltyard.io;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import com.google.common.primitives.Chars;
import java.io.IOException;
import java.io.StringWriter;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.tiltyard.io.internal.content.MazeFile;
import org.tiltyard.io.internal.picture.TextDrawing;
import org.tiltyard.model.Cell;
import org.tiltyard.model.Maze;
import org.tiltyard.model.RouteProblem;
import org.tiltyard.model.SeededRandom;
import org.tiltyard.model.random.Mazes;

/**
 * Whatever happens to one line of a file, the other lines keep their meaning, or the user is told.
 */
class DamagedLineTest {
  private static final List<String> SCRAPS =
      List.of(
          "",
          " ",
          "#",
          ".",
          "0",
          "1",
          "7",
          "x",
          "S",
          ",",
          "|",
          "+",
          "-",
          "# ",
          "ab",
          " <- here",
          "oops");

  private static final Maze BLOCKS =
      Maze.of("#######", "#..#..#", "#.##..#", "#.....#", "#.#.#.#", "#######");
  private static final Maze THIN = Mazes.backtracker(4, 5, 0.3, 1);

  static Stream<Arguments> files() throws IOException {
    List<Arguments> files = new ArrayList<>();
    for (MazeFormat format : MazeFormat.values()) {
      boolean isThin = format.walls == MazeFormat.Walls.THIN;
      MazeFile file =
          MazeFile.of(new RouteProblem(isThin ? THIN : BLOCKS, new Cell(1, 1), new Cell(3, 4)));
      if (format == MazeFormat.PONY_STATE) {
        file = new MazeFile(file.maze(), file.start(), file.goals(), Optional.of(new Cell(2, 2)));
      }
      StringWriter text = new StringWriter();
      new MazeFileWriter(file, format).writeTo(text);
      // Damage to the only line of a file would prove nothing.
      files.add(
          arguments(
              format.toString(), text.toString().replaceAll("([\"\\]],) ?(?=[\"\\[])", "$1\n")));
    }
    List<String> rows = BLOCKS.toRows();
    String grid = String.join("\n", rows);
    String spaced =
        rows.stream().map(row -> Chars.join(" ", row.toCharArray())).collect(joining("\n"));
    files.add(
        arguments(
            "blank floor",
            grid.replace('.', ' ').replaceFirst(" ", "A").replaceFirst("  #", " B#")));
    files.add(arguments("stars", grid.replace('#', '*')));
    files.add(
        arguments(
            "pacman",
            grid.replace('#', '%')
                .replace(".", " ")
                .replaceFirst("  ", "P.")
                .replace("     ", " ..G ")));
    files.add(arguments("spaced", spaced));
    files.add(arguments("spaced, blank floor", spaced.replace('.', ' ')));
    files.add(arguments("ice with tabs", spaced.replace('#', '0').replace(' ', '\t')));
    files.add(arguments("size line", "6 7\n" + spaced.replace('#', '1').replace('.', '0')));
    files.add(arguments("title", "My first maze\n" + grid));
    files.add(
        arguments(
            "header",
            "A,B,C,D,E,F,G\n" + spaced.replace('#', '1').replace('.', '0').replace(' ', ',')));
    files.add(
        arguments("narrow drawing", "+  +--+--+\n|     |  |\n+--+  +  +\n|        |\n+--+--+  +"));
    return files.stream();
  }

  @ParameterizedTest(name = "{0}")
  @MethodSource("files")
  void damageStaysInItsLineOrIsNamed(String name, String text) {
    List<String> lines = text.lines().toList();
    Maze whole = new MazeFileReader(Inputs.of(text).reportingTo(note -> {})).first().maze();
    SeededRandom random = new SeededRandom(Long.getLong("seed", 1));
    List<String> silent = new ArrayList<>();
    for (int round = 0; round < Integer.getInteger("rounds", 300); round++) {
      int index = random.nextInt(lines.size());
      List<String> damaged = new ArrayList<>(lines);
      damaged.set(index, damage(lines.get(index), random));
      List<String> said = new ArrayList<>();
      boolean isWiped = damaged.get(index).matches("[ ,]*");
      boolean isContained;
      try {
        Maze read =
            new MazeFileReader(Inputs.of(String.join("\n", damaged)).reportingTo(said::add))
                .first()
                .maze();
        isContained = differsInOneLine(whole, read) || (isWiped && lacksAnEndRow(whole, read));
      } catch (InputException refusal) {
        said.add(refusal.getMessage());
        // A wiped line cannot be pointed at, nor a bracket or field that is missing from an object.
        isContained = isWiped || (text.startsWith("{") && refusal.getMessage().contains(", line "));
      }
      // Nor does JSON show where a row stood.
      isContained |= isWiped && text.contains("[");
      if (!isContained
          && said.stream()
              .noneMatch(Pattern.compile("line " + (index + 1) + "\\b").asPredicate())) {
        silent.add("line " + (index + 1) + " as <" + damaged.get(index) + ">: " + said);
      }
    }
    assertThat(silent).isEmpty();
  }

  private static String damage(String line, SeededRandom random) {
    if (random.nextInt(12) == 0) {
      return random.pick(SCRAPS);
    }
    int at = random.nextInt(line.length() + 1);
    return new StringBuilder(line)
        .replace(at, at + random.nextInt(3), random.pick(SCRAPS))
        .toString();
  }

  /** A row that was wiped leaves no trace where the maze may as well begin or end. */
  private static boolean lacksAnEndRow(Maze whole, Maze read) {
    List<String> rows = whole.toRows();
    return read.toRows().equals(rows.subList(1, rows.size()))
        || read.toRows().equals(rows.subList(0, rows.size() - 1));
  }

  private static boolean differsInOneLine(Maze whole, Maze read) {
    List<String> before = whole.hasThinWalls() ? withPosts(whole) : whole.toRows();
    List<String> after = whole.hasThinWalls() ? withPosts(read) : read.toRows();
    if (before.size() != after.size()) {
      return false;
    }
    // In a list of walls, a line is a cell, whose sides are in three lines of a drawing.
    int[] differing =
        IntStream.range(0, before.size())
            .filter(row -> !before.get(row).equals(after.get(row)))
            .toArray();
    return differing.length == 0
        || differing[differing.length - 1] - differing[0] <= (whole.hasThinWalls() ? 2 : 0);
  }

  private static List<String> withPosts(Maze maze) {
    return new TextDrawing(maze).wholeWithThinWalls();
  }
}
