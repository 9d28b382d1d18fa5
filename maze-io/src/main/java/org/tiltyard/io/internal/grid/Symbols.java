package org.tiltyard.io.internal.grid;

import com.google.common.base.Ascii;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.tiltyard.io.internal.print.Quoted;
import org.tiltyard.model.InvalidProblemException;

/**
 * Gives each different cell of a grid one character as its code, so that a row is a short string
 * whatever its cells look like. An ASCII character is its own code, and an empty cell is a space.
 */
public final class Symbols {
  private static final int FIRST_CODE = 128;
  private static final int MAX_TEXTS = 20_000;
  private static final int MAX_LENGTH = 40;

  /** How a spreadsheet or NumPy may write 0 or 1. */
  static final String ZERO_OR_ONE = "[01](?:[.,]0*)?(?:[eE]\\+?0+)?";

  private final Map<String, Character> codes = new HashMap<>();
  private final List<String> texts = new ArrayList<>();

  public char codeOf(String cell) {
    if (cell.isEmpty()) {
      return ' ';
    }
    if (cell.length() == 1 && cell.charAt(0) < FIRST_CODE) {
      return cell.charAt(0);
    }
    return codes.computeIfAbsent(Ascii.truncate(cell, MAX_LENGTH, "..."), this::newCode);
  }

  private char newCode(String text) {
    if (text.matches(ZERO_OR_ONE)) {
      return text.charAt(0);
    }
    if (texts.size() == MAX_TEXTS) {
      throw new InvalidProblemException(
          "there are over " + MAX_TEXTS + " different cells; a maze has a few, such as 0 and 1");
    }
    texts.add(text);
    return (char) (FIRST_CODE + texts.size() - 1);
  }

  /** Returns the codes of a row in which each character is a cell. */
  public String codesOf(String row) {
    for (int at = 0; at < row.length(); at++) {
      if (row.charAt(at) >= FIRST_CODE) {
        StringBuilder coded = new StringBuilder();
        row.codePoints().forEach(point -> coded.append(codeOf(Character.toString(point))));
        return coded.toString();
      }
    }
    return row;
  }

  String textOf(int code) {
    return code < FIRST_CODE ? Character.toString(code) : texts.get(code - FIRST_CODE);
  }

  /** Returns a number above every code. */
  int bound() {
    return FIRST_CODE + texts.size();
  }

  /** Returns a symbol as a message shows it. */
  static String quoted(String symbol) {
    return symbol.equals(" ") ? "a blank" : symbol.equals("\t") ? "a tab" : Quoted.of(symbol);
  }
}
