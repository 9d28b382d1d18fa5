package org.tiltyard.io.internal.grid;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toCollection;

import com.google.common.base.CharMatcher;
import com.google.common.collect.ArrayListMultimap;
import com.google.common.collect.ImmutableList;
import com.google.common.collect.Iterables;
import com.google.common.collect.LinkedHashMultiset;
import com.google.common.collect.ListMultimap;
import com.google.common.collect.Lists;
import com.google.common.collect.Multiset;
import com.google.common.collect.Sets;
import com.google.errorprone.annotations.CanIgnoreReturnValue;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.tiltyard.io.internal.content.MazeFile;
import org.tiltyard.io.internal.content.Pieces;
import org.tiltyard.io.internal.text.Notes;
import org.tiltyard.io.internal.text.Source;
import org.tiltyard.model.Cell;
import org.tiltyard.model.InvalidProblemException;
import org.tiltyard.model.Limits;
import org.tiltyard.model.Maze;
import org.tiltyard.model.MazeBuilder;
import org.tiltyard.model.MazeSearch;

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

  private final Symbols symbols = new Symbols();
  private final Notes notes;
  private final RowErrors errors;
  private final List<String> rows = new ArrayList<>();
  private final List<Integer> lines = new ArrayList<>();

  private final ListMultimap<Role, Cell> marked = ArrayListMultimap.create();

  /** Takes the source whose lines are the rows. */
  public SymbolGrid(Source source) {
    this(source.notes(), (row, line, fault) -> source.error(line, fault));
  }

  public SymbolGrid(Notes notes, RowErrors errors) {
    this.notes = notes;
    this.errors = errors;
  }

  public Symbols symbols() {
    return symbols;
  }

  /** Returns the length that comes most often, and in a tie the one that comes first. */
  public static Optional<Integer> commonest(Stream<Integer> lengths) {
    Multiset<Integer> votes = lengths.collect(toCollection(LinkedHashMultiset::create));
    return votes.elementSet().stream().max(Comparator.comparingInt(votes::count));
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

  /**
   * Gives each symbol its role, and notes the legend if it is not one of our own.
   *
   * @param isTable whether the cells had a separator between them
   */
  public MazeFile read(Legend stated, boolean isTable) {
    checkLengths();
    if (stated.statements().isEmpty() && isPlain()) {
      return MazeFile.of(Maze.of(rows));
    }
    Map<String, Role> roles = rolesOf(stated, isTable);
    Role[] byCode = new Role[symbols.bound()];
    Arrays.setAll(byCode, code -> roles.getOrDefault(symbols.textOf(code), Role.OPEN));
    MazeBuilder maze = Maze.builder();
    for (int row = 0; row < rows.size(); row++) {
      try {
        maze.addRow(withoutMarks(row, byCode));
      } catch (InvalidProblemException e) {
        throw error(row, e.getMessage());
      }
    }
    Optional<Cell> start = marked.get(Role.START).stream().findAny();
    Optional<Cell> domokun = marked.get(Role.DOMOKUN).stream().findAny();
    Optional<List<Cell>> balls =
        Optional.of(marked.get(Role.BALL)).filter(cells -> stated.states(Role.BALL));
    Pieces pieces = new Pieces(balls, marked.get(Role.BLOCKER), marked.get(Role.HOLE));
    return new MazeFile(maze.build(), start, marked.get(Role.GOAL), domokun, pieces);
  }

  /** Returns the width of the rows, and refuses a row of another length. */
  @CanIgnoreReturnValue
  int checkLengths() {
    for (String each : rows) {
      if (each.length() != rows.get(0).length()) {
        List<Integer> lengths = Lists.transform(rows, String::length);
        int width = commonest(lengths.stream()).orElseThrow();
        int row = Iterables.indexOf(lengths, length -> length != width);
        throw error(
            row,
            ("maze row %s has length %s but the row in line %s has length %s; all rows must be"
                    + " equally long, so correct or remove it")
                .formatted(row, lengths.get(row), lines.get(lengths.indexOf(width)), width));
      }
    }
    return rows.isEmpty() ? 0 : rows.get(0).length();
  }

  private Map<String, Role> rolesOf(Legend stated, boolean isTable) {
    Map<String, SymbolCount> counts = SymbolCount.of(rows, symbols);
    Map<String, Role> roles = LegendInference.of(counts, stated, isTable);
    LegendText text = new LegendText(counts, roles, lines);
    Optional<SymbolCount> doubtful = text.mostDoubtful();
    if (doubtful.isPresent()) {
      throw error(doubtful.get().firstRow, text.doubtAbout(doubtful.get()));
    }
    Set<String> inferred =
        Sets.difference(roles.keySet(), stated.rolesOf(counts.keySet()).keySet());
    boolean isOneWall = inferred.containsAll(Set.of("0", "1")) && roles.get("1") == Role.WALL;
    if (isOneWall && mayBeInverted(counts)) {
      throw error(
          0,
          "the border is all 0 and the 1s form a path inside it, so either may be the wall; the"
              + " cells are "
              + text.census()
              + "; add --wall 0 or --wall 1");
    }
    if (OWN_LEGENDS.stream()
        .noneMatch(
            own -> inferred.stream().allMatch(symbol -> own.get(symbol) == roles.get(symbol)))) {
      notes.inferred(
          "read with " + text.reading() + (isOneWall ? " (if 1 is open, add --wall 0)" : ""));
    }
    return roles;
  }

  /** Most mazes are all {@code .} and {@code #}, and need no legend. */
  private boolean isPlain() {
    for (String row : rows) {
      for (int col = 0; col < row.length(); col++) {
        char symbol = row.charAt(col);
        // One test of a product is predictable, where two tests would follow the random walls.
        if ((symbol - '.') * (symbol - '#') != 0) {
          return false;
        }
      }
    }
    return true;
  }

  /** Some courses write 1 for a path, and wall their mazes in with 0. Then the 1s are connected. */
  private boolean mayBeInverted(Map<String, SymbolCount> counts) {
    SymbolCount zeros = requireNonNull(counts.get("0"));
    SymbolCount ones = requireNonNull(counts.get("1"));
    int innerZeros = zeros.cells - zeros.cellsOnBorder;
    int others = rows.size() * rows.get(0).length() - zeros.cells;
    if (!LegendInference.surrounds(counts, "0")
        || innerZeros == 0
        || others < Math.max(MIN_PATH, 0.6 * innerZeros)) {
      return false;
    }
    Maze inverted =
        Maze.of(
            Lists.transform(
                rows, row -> CharMatcher.isNot('0').replaceFrom(row, '.').replace('0', '#')));
    MazeSearch search = new MazeSearch(inverted);
    search.spread(new Cell(ones.firstRow, ones.firstCol));
    return IntStream.range(0, inverted.cellCount())
        .mapToObj(inverted::cellAt)
        .allMatch(cell -> !inverted.isOpen(cell) || search.distanceTo(cell).isPresent());
  }

  /** Returns the row in {@code .} and {@code #}, and records its marks. */
  private String withoutMarks(int row, Role[] roles) {
    char[] cells = rows.get(row).toCharArray();
    for (int col = 0; col < cells.length; col++) {
      Role role = roles[cells[col]];
      if ((role == Role.START || role == Role.DOMOKUN) && marked.containsKey(role)) {
        Cell earlier = marked.get(role).get(0);
        throw new InvalidProblemException(
            "there is a second %s, after the %s at %s in line %s; keep one, or name its role with --wall or --open"
                .formatted(
                    symbols.textOf(cells[col]), role.word, earlier, lines.get(earlier.row())));
      }
      if (role != Role.WALL && role != Role.OPEN) {
        marked.put(role, new Cell(row, col));
        Limits.checkCount(role.word, marked.get(role).size());
      }
      cells[col] = role == Role.WALL ? '#' : '.';
    }
    return new String(cells);
  }

  private IllegalArgumentException error(int row, @Nullable String fault) {
    return errors.of(row, lines.get(row), fault);
  }
}
