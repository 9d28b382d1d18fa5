package org.tiltyard.io.internal.grid;

import com.google.common.base.CharMatcher;
import com.google.common.base.Splitter;
import com.google.common.collect.HashMultiset;
import com.google.common.collect.Lists;
import com.google.common.collect.Multiset;
import java.util.List;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.tiltyard.io.internal.table.TableRows;
import org.tiltyard.io.internal.text.Lines;
import org.tiltyard.io.internal.text.TextCursor;

/** What separates the cells of a grid's rows. */
public enum Separator {
  SEMICOLON(';'),
  TAB('\t'),
  COMMA(','),
  BAR('|'),
  /** Any number of spaces. */
  SPACES(' '),
  /** Every second character is a cell, which may be a blank itself. */
  ONE_SPACE(' '),
  /** Every character between the quotes is a cell, as in rows copied out of source code. */
  QUOTED(' '),
  /** Every character is a cell. */
  NONE(' ');

  private static final CharMatcher BRACKET = CharMatcher.anyOf("[]");
  private static final Splitter WORDS = Splitter.on(CharMatcher.whitespace()).omitEmptyStrings();
  private static final Pattern LONG_CELL =
      Pattern.compile("(?i)true|false|-1|\\[*" + Symbols.ZERO_OR_ONE + "]*|([\"']).\\1");

  private static final Pattern TABBED = Pattern.compile("(?:[^\t]?\t)++[^\t]?");
  private static final Pattern QUOTED_ROW =
      Pattern.compile("\\s*([\"'])(?![01]\\.0+\\1)([^\"',;|\t]{2,})\\1\\s*,?\\s*");

  private final char mark;

  Separator(char mark) {
    this.mark = mark;
  }

  /** Goes by what most lines have, so that one title or one slip cannot decide it. */
  public static Separator of(String sample, Legend stated) {
    List<String> all =
        sample
            .lines()
            .filter(line -> !line.isEmpty() && !line.startsWith(TextCursor.FENCE))
            .toList();
    List<String> likelyRows =
        all.stream()
            .filter(line -> areSpacedCells(line, stated) || !Lines.hasWord(line))
            .filter(
                line -> !GridLine.mayBeSize(line) && !Lines.isComment(line) && !Lines.isRule(line))
            .toList();
    // The tabs around blank cells would be stripped below.
    if (!likelyRows.isEmpty() && likelyRows.stream().allMatch(TABBED.asMatchPredicate())) {
      return TAB;
    }
    if (!likelyRows.isEmpty() && likelyRows.stream().allMatch(QUOTED_ROW.asMatchPredicate())) {
      return QUOTED;
    }
    List<String> filled = stripped(all);
    List<String> filledRows = stripped(likelyRows);
    List<String> lines = filledRows.isEmpty() ? filled : filledRows;
    for (Separator separator : List.of(SEMICOLON, TAB, COMMA, BAR)) {
      if (isInMost(lines, separator)
          || (filled.size() > 2 * lines.size() && isInMost(filled, separator))) {
        return separator;
      }
    }
    // Cells that are separated by spaces make no row of blanks alone.
    if (likelyRows.stream().anyMatch(String::isBlank)
        && agreeing(likelyRows, String::length) == likelyRows.size()) {
      return NONE;
    }
    List<String> spaced = lines.stream().filter(line -> areSpacedCells(line, stated)).toList();
    // Where spaces are the floor, the top and the bottom wall have none between their cells.
    List<String> unspaced = lines.stream().filter(line -> !areSpacedCells(line, stated)).toList();
    if (spaced.size() <= unspaced.size() - (unspaced.size() == 1 && !spaced.isEmpty() ? 1 : 0)
        || agreeing(unspaced, String::length) > 1) {
      return NONE;
    }
    boolean hasBlankCells =
        agreeing(spaced, String::length) > agreeing(spaced, line -> WORDS.splitToList(line).size())
            && spaced.stream().anyMatch(line -> !line.contains("  "));
    return hasBlankCells ? ONE_SPACE : SPACES;
  }

  boolean makesTable() {
    return this != NONE && this != QUOTED;
  }

  /** Returns whether a mark stands between the cells, so that an empty one is surely meant. */
  boolean isVisible() {
    return mark != ' ';
  }

  private static List<String> stripped(List<String> lines) {
    return lines.stream().map(String::strip).filter(line -> !line.isEmpty()).toList();
  }

  private static boolean isInMost(List<String> lines, Separator separator) {
    long having = lines.stream().filter(separator::splits).count();
    return having > 0 && 2 * having >= lines.size();
  }

  private boolean splits(String line) {
    return switch (this) {
      // A tab beside a comma only lines the columns up.
      case TAB -> line.contains("\t") && !line.contains(",\t");
      // Bars at the ends alone are a frame.
      case BAR -> line.matches(".*[^-| ] ?\\| ?[^-| ].*");
      default -> line.indexOf(mark) >= 0;
    };
  }

  /** The first word may be the row's number. */
  private static boolean areSpacedCells(String line, Legend stated) {
    List<String> words = WORDS.splitToList(line);
    return words.size() > 1
        && IntStream.range(0, words.size())
            .allMatch(
                at ->
                    !Legend.isWord(words.get(at))
                        || LONG_CELL.matcher(words.get(at)).matches()
                        || (stated.names(words.get(at)) && Lines.hasWord(words.get(at)))
                        || (at == 0 && words.size() > 2 && words.get(at).matches("[1-9]\\d{1,3}")));
  }

  /** Returns the most lines that have the same measure. */
  private static int agreeing(List<String> lines, Function<String, Integer> measure) {
    return HashMultiset.create(Lists.transform(lines, measure::apply)).entrySet().stream()
        .mapToInt(Multiset.Entry::getCount)
        .max()
        .orElse(0);
  }

  /** Returns the code of each cell of the line. */
  String split(String line, Symbols symbols) {
    if (this == QUOTED) {
      Matcher row = QUOTED_ROW.matcher(line);
      return NONE.split(row.matches() ? row.group(2) : line, symbols);
    }
    String text = line.stripLeading();
    int indent = line.length() - text.length();
    if (this == NONE) {
      int trailing = text.length() - text.stripTrailing().length();
      return " ".repeat(indent) + symbols.codesOf(text.stripTrailing()) + " ".repeat(trailing);
    }
    StringBuilder codes = new StringBuilder();
    if (this == ONE_SPACE && isAlternating(text.stripTrailing())) {
      // No space follows the last cell of a row of blanks.
      codes.append(" ".repeat((text.isEmpty() ? indent + 1 : indent) / 2));
      for (int at = 0; at < text.length(); at += 2) {
        codes.append(symbols.codeOf(text.substring(at, at + 1).strip()));
      }
    } else if (!line.isBlank() || this == TAB) {
      // NumPy and Python print a row between brackets.
      String bare = BRACKET.matchesAnyOf(line) ? line.replaceAll("^\\s*\\[+|]+,?\\s*$", "") : line;
      TableRows.cellsOf(mark == ' ' ? bare.replace('\t', ' ') : bare, mark)
          .forEach(cell -> codes.append(symbols.codeOf(cell)));
    }
    return codes.toString();
  }

  private static boolean isAlternating(String text) {
    return IntStream.range(0, text.length() / 2).allMatch(pair -> text.charAt(2 * pair + 1) == ' ');
  }
}
