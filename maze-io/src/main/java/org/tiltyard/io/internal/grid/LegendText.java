package org.tiltyard.io.internal.grid;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import com.google.common.base.CharMatcher;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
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
                counts.keySet().stream()
                        .filter(symbol -> roles.get(symbol) == role)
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
    return onlyLine(count)
        .filter(line -> isTerrain)
        .map(" (only in line %s)"::formatted)
        .orElse("");
  }

  private Optional<Integer> onlyLine(SymbolCount count) {
    return count.rows == 1 && lines.size() > 1
        ? Optional.of(lines.get(count.firstRow))
        : Optional.empty();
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

  /** Lists the symbols with their counts. */
  String census() {
    return counts.values().stream()
            .limit(MAX_SHOWN)
            .map(
                count ->
                    Symbols.quoted(count.symbol)
                        + " ("
                        + count.cells
                        + onlyLine(count).map(", in line %s"::formatted).orElse("")
                        + ")")
            .collect(joining(", "))
        + (counts.size() > MAX_SHOWN ? " and more" : "");
  }

  /**
   * A proposal that is wrong would give a wrong answer, so the roles are left for the user to fill
   * in.
   */
  String doubtAbout(SymbolCount doubtful) {
    String unknown =
        counts.keySet().stream()
            .filter(
                symbol ->
                    !roles.containsKey(symbol)
                        && (symbol.equals(doubtful.symbol) || !symbol.matches("[.#]")))
            .limit(MAX_SHOWN)
            .map(LegendText::forShell)
            .collect(joining(", "));
    return ("the row has %s in column %s, and its role is unknown; the cells are %s%s; correct the"
            + " row, or give %s a role with the options --wall, --open, --start-mark and"
            + " --goal-mark, which also change any other; for many balls there are --ball-mark,"
            + " --hole-mark and --blocker-mark")
        .formatted(
            describe(doubtful.symbol),
            doubtful.firstCol,
            census(),
            roles.isEmpty() ? "" : ", so far with " + reading(),
            unknown);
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
