package org.tiltyard.io.internal.grid;

import com.google.common.base.CharMatcher;
import java.util.List;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * A line of a grid's file, split into cells. It may prove to be a row or something else.
 *
 * @param text its beginning
 * @param codes a code for each cell, with any blank ones at the ends
 */
record GridLine(int number, String text, String codes) {
  static final CharMatcher BLANK = CharMatcher.is(' ');

  private static final Pattern SIZE =
      Pattern.compile("\\W*(\\d{1,4})(?:\\s*[ \\t,;xX\u00D7]\\s*(\\d{1,4}))?[\\s,;\"]*");

  /** Returns whether the text is one or two numbers, and cannot be a row of 0 and 1. */
  static boolean mayBeSize(String text) {
    return !numbersIn(text).isEmpty() && text.matches(".*(?:[2-9]|\\d\\d\\D+\\d|\\d\\D+\\d\\d).*");
  }

  /** Returns the one or two numbers that are all of the text, or none. */
  static List<Integer> numbersIn(String text) {
    Matcher size = SIZE.matcher(text);
    return size.matches() && text.matches("[\\s\"]*\\d.*")
        ? Stream.of(size.group(1), size.group(2))
            .filter(Objects::nonNull)
            .map(Integer::valueOf)
            .toList()
        : List.of();
  }

  boolean isEmpty() {
    return BLANK.matchesAllOf(codes);
  }

  /** Returns the codes from the first filled cell to the last. */
  String filled() {
    return BLANK.trimFrom(codes);
  }

  int indent() {
    return codes.length() - BLANK.trimLeadingFrom(codes).length();
  }

  /** Returns the number of cells up to the last filled one. */
  int end() {
    return BLANK.trimTrailingFrom(codes).length();
  }

  GridLine withCodes(String others) {
    return new GridLine(number, text, others);
  }
}
