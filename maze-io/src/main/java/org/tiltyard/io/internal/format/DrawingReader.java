package org.tiltyard.io.internal.format;

import com.google.common.base.CharMatcher;
import com.google.common.base.Splitter;
import com.google.common.base.Strings;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.tiltyard.io.internal.content.MazeFile;
import org.tiltyard.io.internal.content.ThinWalls;
import org.tiltyard.io.internal.grid.Legend;
import org.tiltyard.io.internal.grid.Role;
import org.tiltyard.io.internal.grid.SymbolGrid;
import org.tiltyard.io.internal.print.Quoted;
import org.tiltyard.io.internal.text.Lines;
import org.tiltyard.io.internal.text.Source;
import org.tiltyard.model.Cell;
import org.tiltyard.model.Direction;
import org.tiltyard.model.InvalidProblemException;
import org.tiltyard.model.Maze;

/** Reads a drawing with posts, whose cells may be of any width. */
final class DrawingReader {
  private static final CharMatcher POST = CharMatcher.anyOf("+o");
  private static final CharMatcher OUTLINE = CharMatcher.anyOf("-| ");

  private final Source source;
  private final SymbolGrid grid;

  /** The distance from one post to the next. */
  private final int pitch;

  private final int cols;
  private final Pattern lineOfPosts;

  /** The walled sides of each cell, row by row. */
  private final List<byte[]> walls = new ArrayList<>();

  /** The cell behind each gap in the outer wall, in the order of the text. */
  private final List<Cell> gaps = new ArrayList<>();

  private String posts = "";
  private @Nullable String cells;
  private int lastLine;

  private DrawingReader(Source source) {
    this.source = source;
    grid = new SymbolGrid(source);
    // Most lines of posts decide, so that a slip in the first is blamed on the first.
    List<String> lines =
        source
            .text()
            .peekLines()
            .lines()
            .filter(DrawingReader::isPosts)
            .map(String::strip)
            .toList();
    Stream<String> sides =
        lines.stream().flatMap(Splitter.on(POST).omitEmptyStrings()::splitToStream);
    pitch = SymbolGrid.commonest(sides.map(String::length)).orElse(3) + 1;
    cols = Math.max(1, SymbolGrid.commonest(lines.stream().map(String::length)).orElse(0) / pitch);
    lineOfPosts =
        Pattern.compile(
            "(?=[+o])(?:[-+o| ](?:-{N}|[ A-Z]{N}))*+[+o]".replace("N", "" + (pitch - 1)));
  }

  static boolean isPosts(String line) {
    return line.contains("-") && line.matches("\\s*[+o][-+o \\p{Upper}]*[+o]\\s*");
  }

  static MazeFile read(Source source, Legend legend) {
    DrawingReader reader = new DrawingReader(source);
    Lines.forEachFilled(source, false, reader::add);
    return reader.finish(legend);
  }

  private void add(String line) {
    lastLine = source.text().line();
    if (posts.isEmpty()) {
      posts = checkPosts(line.stripLeading());
      addGaps(0);
    } else if (cells != null) {
      String below = checkPosts(line.stripLeading());
      // A line of cells may begin with a gap in the wall, so the posts give its indent.
      addRow(Strings.padEnd(cells, line.length(), ' '), line.length() - below.length(), below);
      posts = below;
      cells = null;
    } else if (!walls.isEmpty() && CharMatcher.inRange('A', 'Z').matchesAnyOf(posts)) {
      throw source.error(lastLine - 1, "a letter stands between two cells; put it in one of them");
    } else {
      cells = line;
    }
  }

  private String checkPosts(String line) {
    if (line.length() != pitch * cols + 1 || !lineOfPosts.matcher(line).matches()) {
      throw new InvalidProblemException(
          "%s is not a line of posts; it needs \"+%s\" or \"+%s\" for each of %s columns, then \"+\""
              .formatted(Quoted.of(line), "-".repeat(pitch - 1), " ".repeat(pitch - 1), cols));
    }
    return line;
  }

  private String between(String line, int col) {
    return line.substring(pitch * col + 1, pitch * (col + 1));
  }

  private void addGaps(int row) {
    IntStream.range(0, cols)
        .filter(col -> posts.charAt(pitch * col + 1) != '-')
        .forEach(col -> gaps.add(new Cell(row, col)));
  }

  private void addRow(String indented, int indent, String below) {
    String line = indented.substring(indent);
    if (!indented.substring(0, indent).isBlank() || line.length() > below.length()) {
      throw outOfPlace(indented.strip(), "reaches past the posts in line " + lastLine);
    }
    byte[] sides = new byte[cols];
    StringBuilder codes = new StringBuilder();
    for (int col = 0; col < cols; col++) {
      char left = line.charAt(pitch * col);
      if ((col > 0 && left != '|' && left != ' ') || between(line, col).contains("|")) {
        throw outOfPlace(left + between(line, col), "in column " + col + " is out of place");
      }
      sides[col] =
          (byte)
              ((left == '|' ? Direction.LEFT.bit() : 0)
                  | (below.charAt(pitch * col + 1) == '-' ? Direction.DOWN.bit() : 0));
      // A mark in a gap of the outer wall belongs to the cell behind the gap.
      String around =
          between(posts, col)
              + between(below, col)
              + (col == 0 ? edge(left, col) : "")
              + (col == cols - 1 ? edge(line.charAt(pitch * cols), col) : "");
      String mark = between(line, col).strip() + OUTLINE.removeFrom(around);
      codes.append(grid.symbols().codeOf(mark));
    }
    grid.add(lastLine - 1, codes.toString());
    walls.add(sides);
  }

  /** Returns what stands in the left or right wall, and records a gap there. */
  private String edge(char side, int col) {
    if (side == ' ' || Character.isLetter(side)) {
      gaps.add(new Cell(walls.size(), col));
    } else if (side != '|') {
      throw outOfPlace("" + side, "stands in the outer wall");
    }
    return "" + side;
  }

  private IllegalArgumentException outOfPlace(String text, String fault) {
    return source.error(
        lastLine - 1,
        Quoted.of(text) + " " + fault + "; walls go under the posts, and one mark between them");
  }

  private MazeFile finish(Legend legend) {
    if (walls.isEmpty() || cells != null) {
      throw source.error(
          lastLine + 1, "the drawing ends early; its last line is the bottom wall, +---+");
    }
    addGaps(walls.size() - 1);
    MazeFile marked = grid.read(legend.with(Role.WALL, "#").with(Role.OPEN, ". "), false);
    Maze maze = ThinWalls.add(marked.maze().toRows(), (row, col) -> walls.get(row)[col]);
    boolean hasMarks = !marked.equals(MazeFile.of(marked.maze()));
    if (hasMarks) {
      return new MazeFile(maze, marked.start(), marked.goals(), marked.domokun(), marked.pieces());
    }
    if (gaps.size() != 2) {
      return Codec.withContestCells(maze, source);
    }
    source
        .notes()
        .inferred(
            "the two gaps in the outer wall are read as the start, %s, and the goal, %s"
                .formatted(gaps.get(0), gaps.get(1)));
    return new MazeFile(maze, Optional.of(gaps.get(0)), List.of(gaps.get(1)), Optional.empty());
  }
}
