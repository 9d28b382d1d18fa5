package org.tiltyard.io.internal.grid;

import static java.util.function.Predicate.not;

import com.google.common.base.CharMatcher;
import com.google.common.collect.Iterables;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.tiltyard.io.internal.print.Quoted;
import org.tiltyard.io.internal.text.Lines;
import org.tiltyard.io.internal.text.Source;

/**
 * Separates a grid's rows from the titles, headers, size lines and comments around them. It is the
 * only place that drops a line of a grid, and it names each one that it drops.
 */
final class GridTrimmer {
  private static final Pattern RULE = Pattern.compile("[-=:|+,; \\t]*(?:---|===)[-=:|+,; \\t]*");

  private static final CharMatcher OTHER_FLOOR = CharMatcher.anyOf(" .0_oO");
  private static final int MAX_TITLES_PER_ROW = 10;

  private final Source source;
  private final Symbols symbols;
  private final boolean isTable;
  private final List<GridLine> lines;
  private final List<GridLine> sizeLines = new ArrayList<>();

  /** The commonest number of cells in a line. */
  private final int width;

  /** The codes of the symbols that appear in more than one line of that width. */
  private final BitSet common = new BitSet();

  GridTrimmer(
      Source source, Symbols symbols, Legend stated, boolean isTable, List<GridLine> lines) {
    this.source = source;
    this.symbols = symbols;
    this.isTable = isTable;
    this.lines = new ArrayList<>(lines);
    // A line that looks like a title or a size decides the width only if all lines do.
    List<GridLine> filled = lines.stream().filter(not(GridLine::isEmpty)).toList();
    List<GridLine> likely =
        filled.stream()
            .filter(line -> !Lines.hasWord(line.text()) && !GridLine.mayBeSize(line.text()))
            .toList();
    List<GridLine> voters =
        likely.isEmpty() || filled.size() > MAX_TITLES_PER_ROW * likely.size() ? filled : likely;
    width = SymbolGrid.commonest(voters.stream().map(line -> line.filled().length())).orElse(0);
    BitSet seen = new BitSet();
    for (GridLine line : filled) {
      if (line.filled().length() == width) {
        BitSet own = new BitSet();
        line.filled().chars().forEach(own::set);
        own.stream().filter(seen::get).forEach(common::set);
        seen.or(own);
      }
    }
    // Two titles of one length share letters, which does not make those cells.
    seen.clear();
    voters.forEach(line -> line.codes().chars().forEach(seen::set));
    common.and(seen);
    ".#01".chars().forEach(common::set);
    // A word that an option names is a cell, however rare it is.
    IntStream.range(0, symbols.bound())
        .filter(code -> Legend.isWord(symbols.textOf(code)) && stated.names(symbols.textOf(code)))
        .forEach(common::set);
  }

  /** Returns the lines from the first row to the last. Some between them may be empty. */
  List<GridLine> rows() {
    List<String> header = List.of();
    for (; !lines.isEmpty(); lines.remove(0)) {
      GridLine line = lines.get(0);
      if (isHeader(line)) {
        header = cellsOf(GridLine.BLANK.trimTrailingFrom(line.codes()));
        source.notes().doubtful(line.number(), "passed over as a header");
      } else if (isNumbers(line)) {
        sizeLines.add(line);
      } else if (isRowBySize(line) || !passOver(line, "a title")) {
        break;
      }
    }
    while (!lines.isEmpty()
        && !isRowBySize(lines.get(lines.size() - 1))
        && passOver(lines.get(lines.size() - 1), "a remark")) {
      lines.remove(lines.size() - 1);
    }

    if (isTable) {
      lines.removeIf(
          line -> (Lines.isComment(line.text()) || isRule(line)) && passOver(line, "a comment"));
    }
    if (!lines.isEmpty() && hasRowNumbers(header)) {
      source.notes().inferred("the first column numbers the rows");
      lines.replaceAll(line -> line.isEmpty() ? line : line.withCodes(line.codes().substring(1)));
    }
    if (lines.stream().allMatch(GridLine::isEmpty)) {
      source.notes().discard();
      throw source.error("found no maze; write a row of cells on each line, such as #S..G#");
    }
    return lines;
  }

  /** A size line that counts this line among the rows settles that it is one, however it looks. */
  private boolean isRowBySize(GridLine line) {
    return !sizeLines.isEmpty()
        && line.filled().length() == width
        && fitsSize(
            (int) lines.stream().filter(each -> each.filled().length() == width).count(), width);
  }

  /** Returns the first size lines: one with one or two numbers, or two with one number each. */
  private List<GridLine> statedSize() {
    boolean isPair =
        sizeLines.size() > 1
            && sizeLines.stream()
                .limit(2)
                .allMatch(line -> GridLine.numbersIn(line.text()).size() == 1);
    return sizeLines.subList(0, isPair ? 2 : 1);
  }

  private boolean fitsSize(int rows, int cols) {
    List<Integer> size =
        statedSize().stream().flatMap(line -> GridLine.numbersIn(line.text()).stream()).toList();
    return List.of(List.of(rows, cols), List.of(cols, rows), List.of(rows)).contains(size);
  }

  /**
   * Returns whether the line is not a row of the maze, and if so tells the user that it is skipped.
   */
  private boolean passOver(GridLine line, String kind) {
    if (line.isEmpty()) {
      return true;
    }
    boolean isNoRow =
        Lines.isComment(line.text()) ? !isAllCells(line) : isRule(line) || isProse(line);
    if (isNoRow) {
      source
          .notes()
          .doubtful(
              line.number(),
              "passed over as " + (Lines.isComment(line.text()) ? "a comment" : kind));
    }
    return isNoRow;
  }

  private boolean isAllCells(GridLine line) {
    return line.filled().length() == width && line.filled().chars().allMatch(this::isCell);
  }

  private boolean isRule(GridLine line) {
    // In a small maze with no other floor, a row of hyphens is a row.
    return RULE.matcher(line.text()).matches()
        && !line.filled().chars().allMatch(common::get)
        && !(isAllCells(line)
            && lines.stream().map(GridLine::filled).noneMatch(OTHER_FLOOR::matchesAnyOf));
  }

  /** A row with a typing error, or with a remark after it, is kept, so that it is refused later. */
  private boolean isProse(GridLine line) {
    String codes = line.filled();
    long cells = codes.chars().filter(common::get).count();
    boolean beginsAsRow =
        codes.length() > 2
            && codes.chars().limit(3).allMatch(this::isCell)
            && codes.chars().limit(3).anyMatch(common::get);
    boolean hasUnknownLetters =
        codes
                .chars()
                .filter(code -> !isCell(code))
                .mapToObj(symbols::textOf)
                .flatMapToInt(String::chars)
                .filter(Character::isLetter)
                .distinct()
                .count()
            > 1;
    return (hasUnknownLetters
            || (Lines.hasWord(line.text()) && cells == 0 && !codes.chars().allMatch(this::isCell)))
        && !beginsAsRow
        && !(codes.length() == width && 2 * cells >= width);
  }

  private boolean isCell(int code) {
    return common.get(code) || LegendInference.isUsual(symbols.textOf(code));
  }

  /** A header's cells count upward, or are all different and have letters. */
  private boolean isHeader(GridLine line) {
    List<String> cells = cellsOf(line.filled());
    if (!isTable
        || cells.size() < 2
        || Math.abs(cells.size() - width) > 1
        || Set.copyOf(cells).size() < cells.size()) {
      return false;
    }
    int first = cells.get(0).equals("1") ? 1 : 0;
    boolean counts =
        IntStream.range(0, cells.size()).allMatch(col -> cells.get(col).equals("" + (first + col)));
    return counts
        ? cells.size() > 2 || (line.indent() > 0 && cells.size() < width)
        : line.filled().chars().noneMatch(common::get)
            // A and B may be the start and the goal, unless they name the only two columns.
            && (cells.equals(List.of("A", "B")) || !line.filled().chars().allMatch(this::isCell))
            && cells.stream().allMatch(cell -> cell.matches(".*\\p{L}.*"));
  }

  /**
   * A header row has an empty cell, or a name such as "id", above the row numbers, which all
   * differ.
   */
  private boolean hasRowNumbers(List<String> header) {
    int end = lines.get(0).end();
    List<String> labels =
        lines.stream()
            .filter(not(GridLine::isEmpty))
            .map(line -> symbols.textOf(line.codes().charAt(0)))
            .toList();
    return !header.isEmpty()
        && labels.stream().filter(label -> label.matches("\\w.*")).distinct().count()
            == labels.size()
        && lines.get(0).indent() == 0
        && (header.get(0).matches("(?i) |id|index|row")
            || (header.get(0).matches("[01Aa]") && header.size() == end - 1));
  }

  private boolean isNumbers(GridLine line) {
    return !GridLine.numbersIn(line.text()).isEmpty()
        && !isAllCells(line)
        && (GridLine.mayBeSize(line.text()) || line.filled().length() != width)
        && lines.stream().skip(1).anyMatch(later -> later.filled().length() == width);
  }

  /** Refuses a size line that disagrees with the maze. The width may come first. */
  void checkSize(int rows, int cols) {
    if (sizeLines.isEmpty()) {
      return;
    }
    GridLine first = sizeLines.get(0);
    if (!fitsSize(rows, cols)) {
      throw source.error(
          first.number(),
          "%s is neither a row nor the size of the %s x %s maze below line %s; correct or remove it, and check that the file is whole"
              .formatted(
                  Quoted.of(first.text().strip()),
                  rows,
                  cols,
                  sizeLines.get(sizeLines.size() - 1).number()));
    }
    source.notes().inferred("line " + first.number() + " gives the size, " + rows + " x " + cols);
    for (GridLine other : Iterables.skip(sizeLines, statedSize().size())) {
      source
          .notes()
          .doubtful(other.number(), "passed over, so give any cells with --start and --goal");
    }
  }

  private List<String> cellsOf(String codes) {
    return codes.chars().mapToObj(symbols::textOf).toList();
  }
}
