package org.tiltyard.io.internal.grid;

import static java.util.Objects.requireNonNull;

import com.google.common.base.Ascii;
import com.google.common.base.Strings;
import com.google.common.collect.Iterables;
import com.google.common.collect.Lists;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.tiltyard.io.internal.content.MazeFile;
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
  private final SymbolGrid grid;
  private final Symbols symbols;
  private final List<GridLine> lines = new ArrayList<>();
  private int filledLines;

  private GridReader(Source source, Legend stated, Separator separator) {
    this.source = source;
    this.stated = stated;
    this.separator = separator;
    // A row's fault may come from taking open cells for separators.
    String advice =
        separator == Separator.SPACES
            ? "; if the blanks are open cells, add --format grid --open space"
            : "";
    grid = new SymbolGrid(source.notes(), (row, line, fault) -> source.error(line, fault + advice));
    symbols = grid.symbols();
  }

  public static MazeFile read(Source source, Legend stated, Separator separator) {
    return new GridReader(source, stated, separator).read();
  }

  private MazeFile read() {
    boolean isTable = separator.makesTable();
    Lines.forEach(source, this::add);
    GridTrimmer trimmer = new GridTrimmer(source, symbols, stated, isTable, lines);
    List<GridLine> found = trimmer.rows();
    if (separator == Separator.SPACES && lacksFloor(found)) {
      throw source.error(
          found.get(0).number(),
          "the blanks may be open cells, or may only separate the cells; add --format grid if every"
              + " character is a cell, or else separate the cells with commas");
    }
    if (separator == Separator.ONE_SPACE) {
      source.notes().inferred("every second character is a cell, unless you add --format grid");
    }
    List<GridLine> widened = withBlankEdges(found);
    List<GridLine> rows =
        hasBlankCells(widened)
            ? withoutPadding(padded(widened))
            : Lists.transform(
                withoutGaps(found, Integer.MAX_VALUE), row -> row.withCodes(row.filled()));
    rows.forEach(row -> grid.add(row.number(), row.codes()));
    trimmer.checkSize(rows.size(), grid.checkLengths());
    return grid.read(stated, isTable);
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
        || (!line.codes().isEmpty() && lines.size() < 2 * Limits.MAX_SIDE)) {
      lines.add(line.withCodes(Ascii.truncate(line.codes(), 2 * Limits.MAX_SIDE, "")));
    }
  }

  /** Adds the lines of blanks just above and below the rows that are as long as those. */
  private List<GridLine> withBlankEdges(List<GridLine> rows) {
    int width = rows.stream().mapToInt(GridLine::end).max().orElseThrow();
    Map<Integer, GridLine> blank =
        lines.stream()
            .filter(line -> line.isEmpty() && line.codes().length() >= width)
            .collect(Collectors.toMap(GridLine::number, line -> line));
    Deque<GridLine> all = new ArrayDeque<>(rows);
    while (blank.containsKey(all.getFirst().number() - 1)) {
      all.addFirst(requireNonNull(blank.get(all.getFirst().number() - 1)));
    }
    while (blank.containsKey(all.getLast().number() + 1)) {
      all.addLast(requireNonNull(blank.get(all.getLast().number() + 1)));
    }
    return List.copyOf(all);
  }

  /** Blanks around the rows are cells only if there are more inside, or no other floor. */
  private boolean hasBlankCells(List<GridLine> rows) {
    return namesBlank()
        || rows.stream().anyMatch(row -> row.filled().contains(" "))
        || (lacksFloor(rows) && rows.stream().anyMatch(row -> row.codes().contains(" ")));
  }

  /** Returns whether the rows have only marks and walls. */
  private boolean lacksFloor(List<GridLine> rows) {
    Set<String> used = SymbolCount.of(Lists.transform(rows, GridLine::filled), symbols).keySet();
    Map<String, Role> named = stated.rolesOf(used);
    List<String> terrain =
        used.stream()
            .filter(
                symbol ->
                    named.containsKey(symbol)
                        ? named.get(symbol) == Role.OPEN
                        : Role.ofMark(symbol).isEmpty() && !symbol.matches("[AB]"))
            .toList();
    // Once another symbol is named as the wall, a usual wall is the floor.
    return terrain.isEmpty()
        || (terrain.size() == 1
            && LegendInference.USUAL_WALLS.containsAll(terrain)
            && Collections.disjoint(named.values(), Set.of(Role.WALL, Role.OPEN)));
  }

  private boolean namesBlank() {
    return stated.rolesOf(Set.of(" ")).containsKey(" ");
  }

  /** Returns the rows with the blanks at their ends that an editor trimmed. */
  private List<GridLine> padded(List<GridLine> rows) {
    // One row that is longer than all the others is a slip.
    int reach =
        rows.stream()
            .map(row -> row.codes().length())
            .sorted(Comparator.reverseOrder())
            .limit(2)
            .min(Integer::compare)
            .orElseThrow();
    int end =
        rows.stream()
            .mapToInt(GridLine::end)
            .filter(own -> own > 0 && own <= reach)
            .max()
            .orElse(reach);
    int width =
        Math.max(end, rows.stream().mapToInt(row -> row.codes().length()).min().orElseThrow());
    List<GridLine> kept = new ArrayList<>();
    for (GridLine row : withoutGaps(rows, end)) {
      kept.add(row.withCodes(Strings.padEnd(row.codes().substring(0, row.end()), width, ' ')));
      if (row.codes().length() < end) {
        source.notes().doubtful(row.number(), "short, and filled up with blanks");
      }
    }
    return kept;
  }

  /** Blank rows and columns at the edges are cells, unless a closed wall shuts them out. */
  private List<GridLine> withoutPadding(List<GridLine> rows) {
    List<GridLine> filled = rows.stream().filter(row -> !row.isEmpty()).toList();
    int indent = filled.stream().mapToInt(GridLine::indent).min().orElseThrow();
    int end = filled.stream().mapToInt(GridLine::end).max().orElseThrow();
    int first = rows.indexOf(filled.get(0));
    int last = rows.indexOf(Iterables.getLast(filled));
    // Rows of unequal length are refused later, for that reason.
    boolean isRagged = rows.stream().anyMatch(row -> row.codes().length() < end);
    boolean hasBlankEdge =
        first > 0 || last < rows.size() - 1 || indent > 0 || end < rows.get(0).codes().length();
    if (namesBlank() || isRagged || !hasBlankEdge) {
      return rows;
    }
    List<GridLine> inner =
        Lists.transform(
            rows.subList(first, last + 1),
            row -> row.withCodes(row.codes().substring(indent, end)));
    Map<String, SymbolCount> counts =
        SymbolCount.of(Lists.transform(inner, GridLine::codes), symbols);
    if (counts.containsKey(" ")
        && counts.values().stream().filter(count -> count.cellsOnBorder > 0).count() == 1) {
      source.notes().inferred("the blanks outside the closed wall are no cells");
      return inner;
    }
    if (!separator.isVisible()) {
      throw source.error(
          rows.get(0).number(),
          "the blanks along an edge of the maze may be open cells or only padding; remove them, or"
              + " add --open space if they are cells");
    }
    source.notes().inferred("the empty rows and columns at the edges are open cells");
    return rows;
  }

  /** An empty line that has that many cells is a row of blanks. */
  private List<GridLine> withoutGaps(List<GridLine> rows, int blankRow) {
    List<GridLine> kept = new ArrayList<>();
    for (GridLine row : rows) {
      if (!row.isEmpty() || row.codes().length() >= blankRow) {
        kept.add(row);
      } else if (!separator.makesTable()) {
        throw Lines.splitAt(source, row.number());
      } else if (kept.size() > 1
          && rows.size() == 2 * kept.size() + 1
          && rows.stream().filter(GridLine::isEmpty).count() == 1) {
        throw source.error(
            row.number(),
            "there are two tables, above and below this empty line; remove it if they are one"
                + " maze, and if they list each cell's walls, write those as \"walls\" in JSON");
      } else {
        source.notes().doubtful(row.number(), "passed over as empty");
      }
    }
    return kept;
  }
}
