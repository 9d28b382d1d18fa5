package org.tiltyard.io.internal.grid;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import com.google.common.base.CharMatcher;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.StringJoiner;
import java.util.stream.Stream;

/**
 * Puts a legend into words: how a grid was read, or what is in doubt and which options settle it.
 *
 * @param lines the line of the file that each row is on
 */
record LegendText(Map<String, SymbolCount> counts, Map<String, Role> roles, List<Integer> lines) {
  private static final int MAX_SHOWN = 10;

  /** Returns a text such as {@code "*" as wall, a blank as open}. */
  String reading() {
    return Stream.of(Role.values())
        .filter(roles::containsValue)
        .map(
            role ->
                symbolsOf(roles, role)
                        .map(symbol -> Symbols.quoted(symbol) + placeOfRare(symbol))
                        .collect(joining(" and "))
                    + " as "
                    + role.word)
        .collect(joining(", "));
  }

  /** Terrain that only one line has may be a slip. */
  private String placeOfRare(String symbol) {
    SymbolCount count = requireNonNull(counts.get(symbol));
    boolean isTerrain = roles.get(symbol) == Role.WALL || roles.get(symbol) == Role.OPEN;
    return isTerrain && count.rows == 1 && lines.size() > 1
        ? " (only in line " + lines.get(count.firstRow) + ")"
        : "";
  }

  /** Returns the symbol without a role that is likeliest to be a slip, if there is one. */
  Optional<SymbolCount> mostDoubtful() {
    return counts.values().stream()
        .filter(count -> !roles.containsKey(count.symbol))
        .min(
            Comparator.comparing((SymbolCount count) -> "#.".contains(count.symbol))
                .thenComparing(count -> count.rows)
                .thenComparing(count -> "01".contains(count.symbol))
                .thenComparing(count -> count.cells));
  }

  String doubtAbout(SymbolCount doubtful) {
    String found =
        counts.values().stream()
            .limit(MAX_SHOWN)
            .map(
                count ->
                    Symbols.quoted(count.symbol)
                        + " ("
                        + count.cells
                        + (count.rows == 1 && lines.size() > 1
                            ? ", in line " + lines.get(count.firstRow)
                            : "")
                        + ")")
            .collect(joining(", "));
    return "the row has "
        + describe(doubtful.symbol)
        + " in column "
        + doubtful.firstCol
        + ", and nothing tells what that stands for; the cells are "
        + found
        + (counts.size() > MAX_SHOWN
            ? " and more; check that this is a maze, or name them with --wall and --open"
            : "; correct the row, or add options such as " + options(guess()));
  }

  private static String describe(String symbol) {
    int point = symbol.codePointAt(0);
    if (Legend.isWord(symbol) || point == ' ') {
      return Symbols.quoted(symbol);
    }
    return point > ' ' && point <= '~'
        ? "'" + symbol + "'"
        : String.format(Locale.ROOT, "the character U+%04X", point);
  }

  /** Returns the likeliest role of each symbol, for the user to confirm. */
  private Map<String, Role> guess() {
    Map<String, Role> guess = new LinkedHashMap<>(roles);
    List<SymbolCount> rest = new ArrayList<>();
    for (SymbolCount count : counts.values()) {
      if (count.symbol.matches("(?i)#|1|true|wall")) {
        guess.putIfAbsent(count.symbol, Role.WALL);
      } else if (count.symbol.matches("(?i)[. ]|false")) {
        guess.putIfAbsent(count.symbol, Role.OPEN);
      } else if (!guess.containsKey(count.symbol)) {
        rest.add(count);
      }
    }
    for (SymbolCount count : rest) {
      boolean isLone = count.cells == 1 && !count.symbol.equals("0") && counts.size() > 2;
      Optional<Role> missingMark =
          Stream.of(Role.START, Role.GOAL)
              .filter(role -> isLone && !guess.containsValue(role))
              .findFirst();
      boolean isWall =
          LegendInference.USUAL_WALLS.contains(count.symbol)
              || (!guess.containsValue(Role.WALL)
                  && rest.stream().allMatch(other -> other.cellsOnBorder <= count.cellsOnBorder));
      guess.put(count.symbol, missingMark.orElse(isWall ? Role.WALL : Role.OPEN));
    }
    return guess;
  }

  private String options(Map<String, Role> guess) {
    StringJoiner options = new StringJoiner(" ");
    for (Role role : List.of(Role.WALL, Role.OPEN, Role.START, Role.GOAL)) {
      List<String> symbols = symbolsOf(guess, role).toList();
      if (role == Role.WALL || role == Role.OPEN || !roles.keySet().containsAll(symbols)) {
        symbols.forEach(symbol -> options.add(role.option + " " + forShell(symbol)));
      }
    }
    return options.toString();
  }

  private Stream<String> symbolsOf(Map<String, Role> legend, Role role) {
    return counts.keySet().stream().filter(symbol -> legend.get(symbol) == role);
  }

  /** Double quotes serve in every shell, but for the few characters that they do not protect. */
  private static String forShell(String symbol) {
    if (symbol.equals(" ")) {
      return Legend.BLANK;
    }
    if (symbol.matches("[\\w.]+")) {
      return symbol;
    }
    return CharMatcher.anyOf("\"$`\\!").matchesAnyOf(symbol)
        ? "'" + symbol.replace("'", "'\\''") + "'"
        : '"' + symbol + '"';
  }
}
