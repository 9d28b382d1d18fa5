package org.tiltyard.io.internal.format;

import com.google.common.base.CharMatcher;
import com.google.common.base.Splitter;
import com.google.common.base.Strings;
import com.google.common.collect.LinkedHashMultiset;
import com.google.common.collect.Multiset;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import org.tiltyard.io.internal.content.MazeFile;
import org.tiltyard.io.internal.grid.Legend;
import org.tiltyard.io.internal.grid.Role;
import org.tiltyard.io.internal.grid.SymbolGrid;
import org.tiltyard.io.internal.grid.Symbols;
import org.tiltyard.io.internal.print.Quoted;
import org.tiltyard.io.internal.text.Lines;
import org.tiltyard.io.internal.text.Source;
import org.tiltyard.io.internal.text.TextCursor;
import org.tiltyard.model.Cell;
import org.tiltyard.model.Direction;
import org.tiltyard.model.InvalidProblemException;
import org.tiltyard.model.MazeBuilder;

/** Reads a {@link DrawingFormat}, whose cells may be of any width. */
final class DrawingReader {
  private static final CharMatcher POST = CharMatcher.anyOf("+o");
  private static final CharMatcher BLANK = CharMatcher.is(' ');

  private final Source source;
  private final Symbols symbols = new Symbols();
  private final SymbolGrid grid;

  /** The distance from one post to the next. */
  private final int pitch;

  private final int cols;
  private final BitSet wallsOnLeft = new BitSet();
  private final BitSet wallsBelow = new BitSet();

  /** The cell behind each gap in the outer wall, in the order of the text. */
  private final List<Cell> gaps = new ArrayList<>();

  private int lines;
  private int lastLine;
  private String cellLine = "";

  /** The codes of the row being read. A mark in a gap of the outer wall goes on the cell behind. */
  private final char[] codes;

  private DrawingReader(Source source) {
    this.source = source;
    grid = new SymbolGrid(symbols, (row, line, fault) -> source.error(line, fault));
    // Most lines of posts decide, so that a slip in the first is blamed on the first.
    List<String> posts =
        source
            .text()
            .peekLines()
            .lines()
            .filter(DrawingReader::isPosts)
            .map(String::strip)
            .toList();
    pitch =
        commonest(
                posts.stream()
                    .flatMap(line -> Splitter.on(POST).omitEmptyStrings().splitToStream(line)),
                3)
            + 1;
    cols = Math.max(1, commonest(posts.stream(), 0) / pitch);
    codes = ".".repeat(cols).toCharArray();
  }

  static boolean isPosts(String line) {
    return line.contains("-") && line.matches("\\s*[+o][-+o \\p{Upper}]*[+o]\\s*");
  }

  private static int commonest(Stream<String> texts, int fallback) {
    Multiset<Integer> lengths = LinkedHashMultiset.create();
    texts.forEach(text -> lengths.add(text.length()));
    return lengths.elementSet().stream()
        .max(Comparator.comparingInt(lengths::count))
        .orElse(fallback);
  }

  static MazeFile read(Source source, Legend legend) {
    DrawingReader reader = new DrawingReader(source);
    Lines.forEachFilled(source, false, reader::add);
    if (reader.lines == 1 || reader.lines % 2 == 0) {
      throw source.error(
          reader.lastLine + 1, "the drawing ends early; its last line is the bottom wall, +---+");
    }
    return reader.finish(legend);
  }

  private void add(String line) {
    lastLine = source.text().line();
    if (lines % 2 == 1) {
      if (lines > 1) {
        endRow(lastLine - 2);
      }
      cellLine = line;
    } else {
      String posts = line.stripLeading();
      checkPosts(posts);
      if (lines > 0) {
        // A line of cells may begin with a gap in the wall, so the posts tell its indent.
        addCells(line.length() - posts.length());
      }
      addWalls(posts);
    }
    lines++;
  }

  private void checkPosts(String posts) {
    boolean isWellFormed =
        posts.length() == pitch * cols + 1
            && POST.matches(posts.charAt(0))
            && POST.matches(posts.charAt(pitch * cols));
    for (int col = 0; isWellFormed && col < cols; col++) {
      String side = sideOf(posts, col);
      isWellFormed =
          "+o-| ".indexOf(posts.charAt(pitch * col)) >= 0
              && (CharMatcher.is('-').matchesAllOf(side) || side.strip().matches("\\p{Upper}?"));
    }
    if (!isWellFormed) {
      throw new InvalidProblemException(
          Quoted.of(posts)
              + " is not a line of posts; it needs \"+"
              + "-".repeat(pitch - 1)
              + "\" or \"+"
              + " ".repeat(pitch - 1)
              + "\" for each of "
              + cols
              + " columns, then \"+\"");
    }
  }

  private String sideOf(String line, int col) {
    return line.substring(pitch * col + 1, pitch * (col + 1));
  }

  private void addWalls(String posts) {
    int rowAbove = lines / 2 - 1;
    boolean isOuter = rowAbove < 0 || isLastLine();
    for (int col = 0; col < cols; col++) {
      String side = sideOf(posts, col);
      if (side.charAt(0) == '-') {
        if (rowAbove >= 0) {
          wallsBelow.set(rowAbove * cols + col);
        }
      } else if (isOuter) {
        addGap(Math.max(rowAbove, 0), col, side.strip());
      } else if (!side.isBlank()) {
        throw new InvalidProblemException(
            Quoted.of(side.strip()) + " stands between two cells; put it in one of them");
      }
    }
  }

  private boolean isLastLine() {
    String coming = source.text().peek() == TextCursor.END ? "" : nextLine();
    return coming.isBlank() || coming.startsWith(TextCursor.FENCE) || Lines.isComment(coming);
  }

  private String nextLine() {
    StringBuilder line = new StringBuilder();
    for (int ahead = 1; ahead < TextCursor.MAX_PEEK && line.length() < 80; ahead++) {
      int next = source.text().peek(ahead);
      if (next == '\n' || next == TextCursor.END) {
        break;
      }
      line.append(next == ' ' && line.isEmpty() ? "" : Character.toString(next));
    }
    return line.toString();
  }

  private void addCells(int indent) {
    int row = lines / 2 - 1;
    String padded = Strings.padEnd(cellLine, indent + pitch * cols + 1, ' ');
    String cells = padded.substring(indent);
    if (!padded.substring(0, indent).isBlank() || cells.length() > pitch * cols + 1) {
      throw outOfPlace(cellLine.strip(), "reaches past the posts in line " + lastLine);
    }
    for (int col = 0; col <= cols; col++) {
      char side = cells.charAt(pitch * col);
      if (side == '|') {
        wallsOnLeft.set(row * cols + col, col < cols);
      } else if ((col == 0 || col == cols) && (side == ' ' || Character.isLetter(side))) {
        addGap(row, Math.min(col, cols - 1), BLANK.trimFrom("" + side));
      } else if (side != ' ') {
        throw outOfPlace("" + side, "at position " + (pitch * col + 1) + " is out of place");
      }
      if (col < cols) {
        mark(col, BLANK.trimFrom(sideOf(cells, col)));
      }
    }
  }

  private void addGap(int row, int col, String letter) {
    gaps.add(new Cell(row, col));
    mark(col, letter);
  }

  private void mark(int col, String symbol) {
    if (symbol.contains("|") || (!symbol.isEmpty() && codes[col] != '.')) {
      throw outOfPlace(symbol, "in column " + col + " is out of place");
    }
    codes[col] = symbol.isEmpty() ? codes[col] : symbols.codeOf(symbol);
  }

  private IllegalArgumentException outOfPlace(String text, String fault) {
    return source.error(
        lastLine - 1,
        Quoted.of(text) + " " + fault + "; walls go under the posts, and one mark between them");
  }

  private void endRow(int line) {
    grid.add(line, new String(codes));
    Arrays.fill(codes, '.');
  }

  private MazeFile finish(Legend legend) {
    endRow(lastLine - 1);
    MazeFile content =
        grid.read(legend.with(Role.WALL, "#").with(Role.OPEN, "."), false, source.notes());
    MazeBuilder builder = grid.builder();
    wallsOnLeft.stream().forEach(cell -> builder.addWall(cell / cols, cell % cols, Direction.LEFT));
    wallsBelow.stream().forEach(cell -> builder.addWall(cell / cols, cell % cols, Direction.DOWN));
    content.setMaze(builder.build());
    if (content.hasMarks()) {
      return content;
    }
    if (gaps.size() == 2) {
      content.setStart(gaps.get(0));
      content.setGoals(List.of(gaps.get(1)));
      source
          .notes()
          .inferred(
              "the two gaps in the outer wall are read as the start, "
                  + gaps.get(0)
                  + ", and the goal, "
                  + gaps.get(1));
      return content;
    }
    source
        .notes()
        .inferred(
            "nothing is marked, so the start is the bottom left and the goal the centre, as in"
                + " micromouse, unless options give others");
    return MazeFile.ofContest(content.maze());
  }
}
