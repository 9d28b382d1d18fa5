package org.tiltyard.io.internal.grid;

import static java.util.Objects.requireNonNull;

import com.google.common.base.CharMatcher;
import com.google.common.collect.ImmutableList;
import com.google.common.collect.Lists;
import com.google.common.collect.Sets;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Deque;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.tiltyard.io.internal.content.MazeFile;
import org.tiltyard.io.internal.text.Notes;
import org.tiltyard.model.Cell;
import org.tiltyard.model.Direction;
import org.tiltyard.model.InvalidProblemException;
import org.tiltyard.model.Limits;
import org.tiltyard.model.Maze;
import org.tiltyard.model.MazeBuilder;

/** Rows of symbols from any kind of file, which a legend turns into a maze with its marks. */
public final class SymbolGrid {
  /** Makes the refusal of one row. */
  public interface RowErrors {
    IllegalArgumentException of(int row, int line, @Nullable String fault);
  }

  /** What Tiltyard itself writes as a grid, for a route and for a chase. */
  private static final ImmutableList<Map<String, Role>> OWN_LEGENDS =
      ImmutableList.of(
          Map.of(".", Role.OPEN, "#", Role.WALL, "S", Role.START, "G", Role.GOAL),
          Map.of(
              ".", Role.OPEN, "#", Role.WALL, "P", Role.START, "E", Role.GOAL, "D", Role.DOMOKUN));

  private static final int MIN_PATH = 5;

  private final Symbols symbols;
  private final RowErrors errors;
  private final List<String> rows = new ArrayList<>();
  private final List<Integer> lines = new ArrayList<>();
  private final MazeBuilder builder = Maze.builder();
  private final List<Cell> goals = new ArrayList<>();
  private final Map<Role, Cell> figures = new EnumMap<>(Role.class);

  public SymbolGrid(Symbols symbols, RowErrors errors) {
    this.symbols = symbols;
    this.errors = errors;
  }

  /** Adds a row of codes, which stands on that line of the file. */
  public void add(int line, String codes) {
    if (rows.size() == Limits.MAX_SIDE) {
      throw errors.of(rows.size(), line, tooManyRows());
    }
    if (codes.length() > Limits.MAX_SIDE) {
      throw errors.of(
          rows.size(), line, "maze row " + rows.size() + " " + tooManyCells(codes.length()));
    }
    rows.add(codes);
    lines.add(line);
  }

  static String tooManyRows() {
    return "the maze has "
        + (Limits.MAX_SIDE + 1)
        + " rows or more; the limit is "
        + Limits.MAX_SIDE;
  }

  static String tooManyCells(int count) {
    return "has " + count + " cells; the limit is " + Limits.MAX_SIDE;
  }

  /** Returns the builder, which has the rows once {@link #read} has run, for adding thin walls. */
  public MazeBuilder builder() {
    return builder;
  }

  /**
   * Gives each symbol its role, and notes the legend if it is not one of our own.
   *
   * @param isTable whether the cells had a separator between them
   */
  public MazeFile read(Legend stated, boolean isTable, Notes notes) {
    if (stated.statements().isEmpty() && isPlain()) {
      addRows(null);
    } else {
      Map<String, SymbolCount> counts = SymbolCount.of(rows, symbols);
      Map<String, Role> roles = LegendInference.of(counts, stated, isTable);
      LegendText text = new LegendText(counts, roles, lines);
      Optional<SymbolCount> doubtful = text.mostDoubtful();
      if (doubtful.isPresent()) {
        throw error(doubtful.get().firstRow, text.doubtAbout(doubtful.get()));
      }
      Set<String> inferred =
          Sets.difference(roles.keySet(), stated.rolesOf(counts.keySet()).keySet());
      if (inferred.containsAll(Set.of("0", "1"))) {
        refuseIfInverted(counts, roles, text);
      }
      if (!isOwnFormat(inferred, roles)) {
        notes.inferred("read with " + text.reading());
      }
      Role[] byCode = new Role[symbols.bound()];
      Arrays.setAll(byCode, code -> roles.getOrDefault(symbols.textOf(code), Role.OPEN));
      addRows(byCode);
    }
    MazeFile content = MazeFile.of(builder.build());
    content.setStart(figures.get(Role.START));
    content.setDomokun(figures.get(Role.DOMOKUN));
    content.setGoals(List.copyOf(goals));
    return content;
  }

  /** Most mazes are all {@code .} and {@code #}, and need no legend. */
  private boolean isPlain() {
    for (String row : rows) {
      for (int col = 0; col < row.length(); col++) {
        if (row.charAt(col) != '.' && row.charAt(col) != '#') {
          return false;
        }
      }
    }
    return true;
  }

  private static boolean isOwnFormat(Set<String> inferred, Map<String, Role> roles) {
    return OWN_LEGENDS.stream()
        .anyMatch(
            own -> inferred.stream().allMatch(symbol -> own.get(symbol) == roles.get(symbol)));
  }

  /** Some courses write 1 for a path, and wall their mazes in with 0. Then the 1s hang together. */
  private void refuseIfInverted(
      Map<String, SymbolCount> counts, Map<String, Role> roles, LegendText text) {
    SymbolCount zeros = counts.get("0");
    if (zeros == null
        || roles.get("1") != Role.WALL
        || !LegendInference.surrounds(counts, "0")
        || zeros.cells == zeros.cellsOnBorder) {
      return;
    }
    int others = counts.values().stream().mapToInt(count -> count.cells).sum() - zeros.cells;
    if (others >= Math.max(MIN_PATH, 0.6 * (zeros.cells - zeros.cellsOnBorder))
        && cellsJoinedTo(requireNonNull(counts.get("1"))) == others) {
      throw error(
          0,
          "the border is all 0 and the 1s form a path inside it, so either may be the wall; the"
              + " cells are "
              + text.census()
              + "; add --wall 0 or --wall 1");
    }
  }

  /** Counts the cells other than 0 that can be reached from a symbol's first. */
  private int cellsJoinedTo(SymbolCount first) {
    Maze inverted =
        Maze.of(
            Lists.transform(
                rows, row -> CharMatcher.isNot('0').replaceFrom(row, '.').replace('0', '#')));
    BitSet seen = new BitSet();
    Deque<Integer> waiting =
        new ArrayDeque<>(List.of(first.firstRow * inverted.cols() + first.firstCol));
    while (!waiting.isEmpty()) {
      int cell = waiting.remove();
      for (Direction way : seen.get(cell) ? new Direction[0] : Direction.values()) {
        if ((inverted.exits(cell) & way.bit()) != 0) {
          waiting.add(cell + inverted.stride(way));
        }
      }
      seen.set(cell);
    }
    return seen.cardinality();
  }

  private void addRows(Role @Nullable [] roles) {
    for (int row = 0; row < rows.size(); row++) {
      try {
        builder.addRow(roles == null ? rows.get(row) : withoutMarks(row, roles));
      } catch (InvalidProblemException e) {
        boolean firstMayBeWrong =
            row == 1 && rows.get(0).length() != rows.get(1).length() && lines.get(0) < lines.get(1);
        throw error(
            row,
            e.getMessage() + (firstMayBeWrong ? " (row 0 is on line " + lines.get(0) + ")" : ""));
      }
    }
  }

  /** Returns the row in {@code .} and {@code #}, and records its marks. */
  private String withoutMarks(int row, Role[] roles) {
    char[] cells = rows.get(row).toCharArray();
    for (int col = 0; col < cells.length; col++) {
      Role role = roles[cells[col]];
      if (role == Role.GOAL) {
        goals.add(new Cell(row, col));
        Limits.checkGoals(goals.size());
      } else if (role == Role.START || role == Role.DOMOKUN) {
        Cell earlier = figures.put(role, new Cell(row, col));
        if (earlier != null) {
          throw new InvalidProblemException(
              "there is a second "
                  + symbols.textOf(cells[col])
                  + ", after the "
                  + role.word
                  + " at "
                  + earlier
                  + " in line "
                  + lines.get(earlier.row())
                  + "; keep one, or name its role with --wall or --open");
        }
      }
      cells[col] = role == Role.WALL ? '#' : '.';
    }
    return new String(cells);
  }

  private IllegalArgumentException error(int row, String fault) {
    return errors.of(row, lines.get(row), fault);
  }
}
