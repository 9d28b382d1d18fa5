package org.tiltyard.io.internal.grid;

import com.google.common.base.Ascii;
import com.google.common.base.Strings;
import com.google.common.collect.Lists;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import org.tiltyard.io.internal.content.MazeFile;
import org.tiltyard.io.internal.print.Quoted;
import org.tiltyard.io.internal.text.Lines;
import org.tiltyard.io.internal.text.Source;
import org.tiltyard.model.InvalidProblemException;
import org.tiltyard.model.Limits;

/** Reads a file that has a row of cells on each line, whatever its symbols and its separator. */
public final class GridReader {
  /** Room for titles and remarks, and for a column of row numbers. */
  private static final int SPARE = 200;

  private static final int TEXT_KEPT = 200;

  private final Source source;
  private final Legend stated;
  private final Separator separator;
  private final Symbols symbols = new Symbols();
  private final List<GridLine> lines = new ArrayList<>();
  private int filledLines;

  private GridReader(Source source, Legend stated, Separator separator) {
    this.source = source;
    this.stated = stated;
    this.separator = separator;
  }

  public static MazeFile read(Source source, Legend stated, Separator separator) {
    return new GridReader(source, stated, separator).read();
  }

  private MazeFile read() {
    boolean isTable = separator != Separator.NONE;
    Lines.forEach(source, this::add);
    GridTrimmer trimmer = new GridTrimmer(source, symbols, isTable, lines);
    List<GridLine> found = trimmer.rows();
    List<GridLine> rows = hasBlankCells(found) ? padded(found) : trimmed(found);
    SymbolGrid grid = new SymbolGrid(symbols, (row, line, fault) -> source.error(line, fault));
    rows.forEach(row -> grid.add(row.number(), row.codes()));
    trimmer.checkSize(rows.size(), rows.get(0).codes().length());
    return grid.read(stated, isTable, source.notes());
  }

  private void add(String text) {
    GridLine line =
        new GridLine(
            source.text().line(),
            Ascii.truncate(text, TEXT_KEPT, ""),
            separator.split(text, symbols));
    if (line.filled().length() > Limits.MAX_SIDE + 1) {
      throw new InvalidProblemException(
          "the row " + SymbolGrid.tooManyCells(line.filled().length()));
    }
    filledLines += line.isEmpty() ? 0 : 1;
    if (filledLines > Limits.MAX_SIDE + SPARE) {
      throw new InvalidProblemException(SymbolGrid.tooManyRows());
    }
    boolean followsEmpty = lines.isEmpty() || lines.get(lines.size() - 1).isEmpty();
    // A sheet may end in any number of empty rows.
    if (!line.isEmpty()
        || !followsEmpty
        || (line.codes().length() > 1 && lines.size() < 2 * Limits.MAX_SIDE)) {
      lines.add(line.withCodes(Ascii.truncate(line.codes(), 2 * Limits.MAX_SIDE, "")));
    }
  }

  /** Blanks at the ends of rows are cells only if there are more inside, or no other floor. */
  private boolean hasBlankCells(List<GridLine> rows) {
    List<GridLine> filled = rows.stream().filter(row -> !row.isEmpty()).toList();
    if (stated.rolesOf(Set.of(" ")).containsKey(" ")
        || filled.stream().anyMatch(row -> row.filled().contains(" "))) {
      return true;
    }
    long kinds =
        SymbolCount.of(Lists.transform(filled, GridLine::filled), symbols).keySet().stream()
            .filter(symbol -> Role.ofMark(symbol).isEmpty() && !symbol.matches("[AB]"))
            .mapToInt(symbol -> LegendInference.USUAL_WALLS.contains(symbol) ? 1 : 2)
            .sum();
    GridLine first = rows.get(0);
    return kinds == 1
        && rows.stream()
            .anyMatch(
                row ->
                    row.codes().length() >= first.end()
                        && (row.filled().length() != first.filled().length()
                            || (separator != Separator.NONE && row.indent() != first.indent())));
  }

  /** Returns the rows without the blanks around them, and refuses one of another length. */
  private List<GridLine> trimmed(List<GridLine> rows) {
    List<GridLine> kept =
        withoutGaps(rows, Integer.MAX_VALUE).stream()
            .map(row -> row.withCodes(row.filled()))
            .toList();
    return checkLengths(kept, GridTrimmer.commonestWidth(kept));
  }

  /** Returns the rows without their common indent, and with the blanks that an editor trimmed. */
  private List<GridLine> padded(List<GridLine> rows) {
    List<GridLine> filled = rows.stream().filter(row -> !row.isEmpty()).toList();
    int indent = filled.stream().mapToInt(GridLine::indent).min().orElseThrow();
    // One row that is longer than all the others is a slip.
    int reach =
        rows.stream()
            .map(row -> row.codes().length())
            .sorted(Comparator.reverseOrder())
            .limit(2)
            .min(Integer::compare)
            .orElseThrow();
    int end =
        filled.stream().mapToInt(GridLine::end).filter(own -> own <= reach).max().orElse(reach);
    List<GridLine> kept = new ArrayList<>();
    for (GridLine row : withoutGaps(rows, Math.max(end, 2))) {
      String whole =
          Strings.padEnd(row.codes().substring(0, row.end()), Math.max(end, indent), ' ');
      kept.add(row.withCodes(whole.substring(indent)));
      if (row.codes().length() < end) {
        source.notes().doubtful(row.number(), "short, and filled up with blanks");
      }
    }
    return checkLengths(kept, end - indent);
  }

  /** An empty line that has that many cells is a row of blanks. */
  private List<GridLine> withoutGaps(List<GridLine> rows, int blankRow) {
    List<GridLine> kept = new ArrayList<>();
    for (GridLine row : rows) {
      if (!row.isEmpty() || row.codes().length() >= blankRow) {
        kept.add(row);
      } else if (separator == Separator.NONE) {
        throw Lines.splitAt(source, row.number());
      } else {
        source.notes().doubtful(row.number(), "passed over as empty");
      }
    }
    return kept;
  }

  private List<GridLine> checkLengths(List<GridLine> rows, int width) {
    for (int row = 0; row < rows.size(); row++) {
      GridLine line = rows.get(row);
      if (line.codes().length() != width) {
        String other =
            rows.stream()
                .filter(each -> each.codes().length() == width)
                .findFirst()
                .map(each -> "the row in line " + each.number())
                .orElse("the rest");
        throw source.error(
            line.number(),
            "maze row "
                + row
                + " has length "
                + line.codes().length()
                + " but "
                + other
                + " has length "
                + width
                + "; all rows must be equally long, so correct or remove "
                + Quoted.of(line.text().strip()));
      }
    }
    return rows;
  }
}
