package org.tiltyard.io.internal.grid;

import com.google.common.base.Ascii;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/**
 * Works out what a grid's symbols stand for. What is stated comes first, then the marks, and then
 * wall and floor. A symbol about which there is real doubt gets no role.
 */
final class LegendInference {
  private static final Set<String> USUAL_FLOORS =
      Set.of(" ", ".", "0", "-", "_", "o", "O", "\u00B7", "\u2591", "\u25A1", "\u2B1C");
  static final Set<String> USUAL_WALLS =
      Set.of(
          "#", "1", "%", "*", "X", "x", "W", "w", "@", "+", "\u2588", "\u2593", "\u25A0", "\u2B1B");

  /** A field with obstacles has one of these all around it, so their border tells nothing. */
  private static final Set<String> NEVER_WALLS = Set.of(" ", ".", "-", "_", "false");

  /** An outer wall may have an entrance and an exit. */
  private static final int GAPS = 2;

  private final Map<String, SymbolCount> counts;
  private final Legend stated;
  private final boolean isTable;
  private final Map<String, Role> roles;
  private final Set<Role> statedRoles;

  private LegendInference(Map<String, SymbolCount> counts, Legend stated, boolean isTable) {
    this.counts = counts;
    this.stated = stated;
    this.isTable = isTable;
    roles = stated.rolesOf(counts.keySet());
    statedRoles = Set.copyOf(roles.values());
  }

  static Map<String, Role> of(Map<String, SymbolCount> counts, Legend stated, boolean isTable) {
    LegendInference inference = new LegendInference(counts, stated, isTable);
    inference.inferPacman();
    inference.inferMarks();
    inference.inferTerrain();
    return inference.roles;
  }

  /** Returns whether mazes commonly have the symbol, as a wall, a floor or a mark. */
  static boolean isUsual(String symbol) {
    return USUAL_WALLS.contains(symbol)
        || USUAL_FLOORS.contains(symbol)
        || Role.ofMark(symbol).isPresent()
        || symbol.matches("[AB]");
  }

  /** In Berkeley's layouts the dots are food. Ghosts, numbered or not, and capsules are floor. */
  private void inferPacman() {
    if (Stream.of("%", "P", ".").allMatch(this::has)
        && Stream.of("S", "E", "F").noneMatch(this::has)
        && (has(" ") || !has("G"))) {
      assign(Role.WALL, "%");
      assign(statedRoles.contains(Role.GOAL) ? Role.OPEN : Role.GOAL, ".");
      assign(Role.OPEN, " ", "G", "o", "1", "2", "3", "4");
    }
  }

  private void inferMarks() {
    for (String symbol : unknown()) {
      Role.ofMark(symbol)
          .filter(role -> !statedRoles.contains(role) && !mayBeFloor(symbol, role))
          .filter(role -> role != Role.DOMOKUN || isChase())
          .ifPresent(role -> assign(role, symbol));
    }
    boolean hasEnds = roles.containsValue(Role.START) || roles.containsValue(Role.GOAL);
    if (!hasEnds && count("A") == 1 && count("B") == 1) {
      assign(Role.START, "A");
      assign(Role.GOAL, "B");
    }
  }

  /** Elsewhere a D may be a door or a departure. In a lost game Domokun hides the pony. */
  private boolean isChase() {
    return has("P") || has("p") || (has("E") && !has("S") && !has("s"));
  }

  /** A letter that fills a grid with no other floor may mean path, free or empty. */
  private boolean mayBeFloor(String letter, Role role) {
    long ofThatRole =
        counts.keySet().stream()
            .filter(symbol -> Role.ofMark(symbol).equals(Optional.of(role)))
            .count();
    boolean isOwnFormat =
        counts.keySet().stream()
            .allMatch(symbol -> symbol.equals("#") || Role.ofMark(symbol).isPresent());
    return count(letter) > 2
        && Collections.disjoint(counts.keySet(), USUAL_FLOORS)
        && !(role == Role.GOAL && ofThatRole == 1 && isOwnFormat);
  }

  private void inferTerrain() {
    List<String> terrain = unknown();
    if (stated.states(Role.WALL) && stated.states(Role.OPEN)) {
      return;
    }
    if (statedRoles.contains(Role.WALL)) {
      inferTheRest(Role.OPEN, USUAL_FLOORS);
    } else if (statedRoles.contains(Role.OPEN)) {
      inferTheRest(Role.WALL, USUAL_WALLS);
    } else if (Set.of(".", "#", "0", "1").containsAll(terrain)) {
      inferOwnSymbols(terrain);
    } else if (terrain.size() == 1) {
      String only = terrain.get(0);
      if (USUAL_FLOORS.contains(only) && !roles.containsValue(Role.OPEN)) {
        assign(Role.OPEN, only);
      } else if (isUsualWall(only) && !roles.containsValue(Role.WALL)) {
        assign(Role.WALL, only);
      }
    } else if (terrain.size() == 2) {
      inferPair(terrain.get(0), terrain.get(1));
      inferPair(terrain.get(1), terrain.get(0));
    }
  }

  /** One of wall and open was stated, so what remains is the other. */
  private void inferTheRest(Role other, Set<String> usual) {
    assign(Role.WALL, "#");
    assign(Role.OPEN, ".", " ");
    List<String> rest = unknown();
    if (!roles.containsValue(other) && rest.size() == 1) {
      assign(other, rest.get(0));
    }
    rest.stream()
        .filter(symbol -> usual.contains(symbol) && count(symbol) > 1)
        .forEach(symbol -> assign(other, symbol));
  }

  /** A 0 is a rock among dots, and otherwise floor. */
  private void inferOwnSymbols(List<String> terrain) {
    if (terrain.contains(".") && terrain.contains("0")) {
      if (terrain.size() == 2) {
        assign(Role.OPEN, ".");
        assign(Role.WALL, "0");
      }
    } else if (!isTable && terrain.equals(List.of("0")) && has("F")) {
      // Only ice marks its goal so.
      assign(Role.WALL, "0");
    } else if (isTable || roles.isEmpty() || !terrain.equals(List.of("0"))) {
      assign(Role.OPEN, ".", "0");
      assign(Role.WALL, "#", "1");
    }
  }

  private void inferPair(String wall, String floor) {
    boolean byCustom = isUsualWall(wall) && USUAL_FLOORS.contains(floor);
    boolean byBorder =
        surrounds(counts, wall)
            && count(floor) > 1
            && !NEVER_WALLS.contains(Ascii.toLowerCase(wall))
            && !floor.equals("#")
            && !(isUsualWall(floor) && !isUsualWall(wall));
    if (byCustom || byBorder) {
      assign(Role.WALL, wall);
      assign(Role.OPEN, floor);
    }
  }

  /** A lone {@code X} or {@code @} is more likely a mark, or a slip. */
  private boolean isUsualWall(String symbol) {
    return symbol.equals("#") || (USUAL_WALLS.contains(symbol) && count(symbol) > 1);
  }

  /** Returns whether the symbol makes the whole border, but for an entrance and an exit. */
  static boolean surrounds(Map<String, SymbolCount> counts, String symbol) {
    int border = counts.values().stream().mapToInt(count -> count.cellsOnBorder).sum();
    int all = counts.values().stream().mapToInt(count -> count.cells).sum();
    SymbolCount own = counts.get(symbol);
    return own != null && all > border && own.cellsOnBorder >= border - GAPS;
  }

  private void assign(Role role, String... symbols) {
    Stream.of(symbols).filter(this::has).forEach(symbol -> roles.putIfAbsent(symbol, role));
  }

  private List<String> unknown() {
    return counts.keySet().stream().filter(symbol -> !roles.containsKey(symbol)).toList();
  }

  private boolean has(String symbol) {
    return counts.containsKey(symbol);
  }

  private int count(String symbol) {
    SymbolCount count = counts.get(symbol);
    return count == null ? 0 : count.cells;
  }
}
