package org.tiltyard.io.internal.grid;

import static java.util.function.Predicate.not;

import com.google.common.collect.LinkedHashMultiset;
import com.google.common.collect.Multiset;
import com.google.common.collect.Sets;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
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

  private final Source source;
  private final Symbols symbols;
  private final boolean isTable;
  private final List<GridLine> lines;
  private final List<GridLine> sizeLines = new ArrayList<>();

  /** The commonest number of cells in a line. */
  private final int width;

  /** The codes of the symbols that appear in more than one line of that width. */
  private final BitSet common = new BitSet();

  GridTrimmer(Source source, Symbols symbols, boolean isTable, List<GridLine> lines) {
    this.source = source;
    this.symbols = symbols;
    this.isTable = isTable;
    this.lines = new ArrayList<>(lines);
    width = commonestWidth(lines);
    BitSet seen = new BitSet();
    for (GridLine line : lines) {
      if (line.filled().length() == width) {
        BitSet own = new BitSet();
        line.filled().chars().forEach(own::set);
        own.stream().filter(seen::get).forEach(common::set);
        seen.or(own);
      }
    }
    // Two titles of one length share letters, which does not make those cells.
    if (lines.stream()
        .anyMatch(line -> line.filled().length() == width && !Lines.hasWord(line.text()))) {
      BitSet wordless = new BitSet();
      lines.stream()
          .filter(line -> !Lines.hasWord(line.text()))
          .forEach(line -> line.codes().chars().forEach(wordless::set));
      common.and(wordless);
    }
    ".#01".chars().forEach(common::set);
    // In a small maze a wall or a floor may be in one line alone, which is a row all the same.
    List<String> terrain =
        seen.stream()
            .mapToObj(symbols::textOf)
            .filter(symbol -> Role.ofMark(symbol).isEmpty())
            .toList();
    if (terrain.stream().filter(not(LegendInference.USUAL_WALLS::contains)).count() <= 1
        && terrain.stream().filter(not(LegendInference.USUAL_FLOORS::contains)).count() <= 1
        && terrain.stream()
            .allMatch(
                Sets.union(LegendInference.USUAL_WALLS, LegendInference.USUAL_FLOORS)::contains)) {
      common.or(seen);
    }
  }

  /** In a tie the earlier line wins. A line that looks like something else counts for little. */
  static int commonestWidth(List<GridLine> lines) {
    Multiset<Integer> votes = LinkedHashMultiset.create();
    for (GridLine line : lines) {
      if (!line.isEmpty()) {
        boolean isUnlikely = Lines.hasWord(line.text()) || GridLine.mayBeSize(line.text());
        votes.add(line.filled().length(), isUnlikely ? 1 : 10);
      }
    }
    return votes.elementSet().stream().max(Comparator.comparingInt(votes::count)).orElse(0);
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
    List<Integer> size =
        sizeLines.stream()
            .flatMap(each -> GridLine.numbersIn(each.text()).stream())
            .limit(2)
            .toList();
    int cols = line.filled().length();
    int rows =
        size.isEmpty()
            ? 0
            : (int) lines.stream().filter(each -> each.filled().length() == cols).count();
    return cols == width
        && List.of(List.of(rows, cols), List.of(cols, rows), List.of(rows)).contains(size);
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
      source.notes().doubtful(line.number(), "passed over as " + kind);
    }
    return isNoRow;
  }

  private boolean isAllCells(GridLine line) {
    return line.filled().length() == width && line.filled().chars().allMatch(this::isCell);
  }

  private boolean isRule(GridLine line) {
    return RULE.matcher(line.text()).matches() && !line.filled().chars().allMatch(common::get);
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
    return (hasUnknownLetters || (Lines.hasWord(line.text()) && cells == 0 && !isAllCells(line)))
        && !beginsAsRow
        && !(codes.length() == width && 2 * cells >= width);
  }

  private boolean isCell(int code) {
    return common.get(code) || Role.ofMark(symbols.textOf(code)).isPresent();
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
            && !line.filled().chars().allMatch(this::isCell)
            && cells.stream().allMatch(cell -> cell.matches(".*\\p{L}.*"));
  }

  /** A header row has an empty cell, or a name such as "id", above the row numbers. */
  private boolean hasRowNumbers(List<String> header) {
    int end = lines.get(0).end();
    return !header.isEmpty()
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
    List<Integer> size = new ArrayList<>(GridLine.numbersIn(first.text()));
    int used = 1;
    if (size.size() == 1
        && sizeLines.size() > 1
        && GridLine.numbersIn(sizeLines.get(1).text()).size() == 1) {
      size.addAll(GridLine.numbersIn(sizeLines.get(used++).text()));
    }
    if (!List.of(List.of(rows, cols), List.of(cols, rows), List.of(rows)).contains(size)) {
      throw source.error(
          first.number(),
          Quoted.of(first.text().strip())
              + " is neither a row nor the size of the "
              + rows
              + " x "
              + cols
              + " maze below line "
              + sizeLines.get(sizeLines.size() - 1).number()
              + "; correct or remove it, and check that the file is whole");
    }
    source.notes().inferred("line " + first.number() + " gives the size, " + rows + " x " + cols);
    for (GridLine other : sizeLines.subList(used, sizeLines.size())) {
      source
          .notes()
          .doubtful(other.number(), "passed over, so give any cells with --start and --goal");
    }
  }

  private List<String> cellsOf(String codes) {
    return codes.chars().mapToObj(symbols::textOf).toList();
  }
}
