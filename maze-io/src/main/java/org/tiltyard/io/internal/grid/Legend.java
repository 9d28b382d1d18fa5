package org.tiltyard.io.internal.grid;

import com.google.common.base.Ascii;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/**
 * What the user, or a named format, states of a grid's symbols.
 *
 * @param statements each text is a whole cell, such as {@code TRUE}, or else a list of characters
 */
public record Legend(List<Map.Entry<Role, String>> statements) {
  public static final Legend NONE = new Legend(List.of());

  /** How an option names a blank, which a shell would lose. */
  static final String BLANK = "space";

  /** Adds a statement. Where two statements differ, the earlier one holds. */
  public Legend with(Role role, String symbols) {
    return new Legend(
        Stream.concat(statements.stream(), Stream.of(Map.entry(role, symbols))).toList());
  }

  public boolean states(Role role) {
    return statements.stream().anyMatch(statement -> statement.getKey() == role);
  }

  /** Returns whether a statement has just that text. */
  boolean names(String text) {
    return statements.stream()
        .anyMatch(statement -> Ascii.equalsIgnoreCase(statement.getValue(), text));
  }

  /** Returns the roles that it gives to any of a grid's symbols. */
  Map<String, Role> rolesOf(Set<String> symbols) {
    Map<String, Role> roles = new LinkedHashMap<>();
    for (Map.Entry<Role, String> statement : statements) {
      String text = statement.getValue();
      String spelt = text.isEmpty() || text.equals(BLANK) ? " " : text;
      List<String> words =
          symbols.stream()
              .filter(symbol -> isWord(symbol) && Ascii.equalsIgnoreCase(symbol, text))
              .toList();
      for (String symbol : words.isEmpty() ? symbols : words) {
        if (!words.isEmpty() || (!isWord(symbol) && spelt.contains(symbol))) {
          roles.putIfAbsent(symbol, statement.getKey());
        }
      }
    }
    return roles;
  }

  static boolean isWord(String symbol) {
    return symbol.codePointCount(0, symbol.length()) > 1;
  }
}
