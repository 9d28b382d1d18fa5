package org.tiltyard.io;

import com.google.common.base.CharMatcher;
import org.jspecify.annotations.Nullable;

/**
 * Turns JSON as people type it into JSON. It takes Python's tuples and quotes, a word processor's
 * curly quotes, comments, and bare words. A number such as {@code 10^9} becomes a string, for
 * {@link WholeNumbers} to read.
 */
class LooseJson extends Translator {
  private static final CharMatcher STRAIGHT_QUOTE = CharMatcher.is('"');
  private static final CharMatcher DOUBLE_QUOTE = CharMatcher.anyOf("\"\u201C\u201D\u201E");
  private static final CharMatcher SINGLE_QUOTE = CharMatcher.anyOf("'\u2018\u2019");

  private static final CharMatcher OPERATOR = CharMatcher.anyOf("*^\u00D7");
  private static final int MAX_WORD = 1000;

  private @Nullable CharMatcher openQuote;
  private int depth;

  LooseJson(TextInput input) {
    super(input);
  }

  /** Returns whether a string or a bracket is open. */
  final boolean isWithinValue() {
    return openQuote != null || depth > 0;
  }

  @Override
  boolean translateSome() {
    int next = input.peek();
    if (next == TextInput.END) {
      return false;
    }
    if (openQuote != null) {
      continueString(openQuote);
    } else if (beginsRemark(next)) {
      input.skipRestOfLine();
    } else if (endsWord(next)) {
      punctuation((char) input.read());
    } else {
      word();
    }
    return true;
  }

  private static boolean endsWord(int next) {
    return switch (next) {
      case ' ', '\t', '\n', ',', ':', ';', '=', '[', ']', '(', ')', '{', '}', '`', '"', '\'' ->
          true;
      default -> next > '~' && closerOf((char) next) != null;
    };
  }

  private boolean beginsRemark(int next) {
    return next == '#'
        ? input.peek(1) == ' '
        : (next == '/' || next == '`') && input.peek(1) == next;
  }

  private void punctuation(char mark) {
    switch (mark) {
      case '(', '[', '{' -> {
        depth++;
        output.append(mark == '(' ? '[' : mark);
      }
      case ')', ']', '}' -> {
        depth--;
        output.append(mark == ')' ? ']' : mark);
      }
      case ' ', ',', ':', '\n' -> output.append(mark);
      default -> {
        openQuote = closerOf(mark);
        output.append(openQuote != null ? '"' : mark);
      }
    }
  }

  private static @Nullable CharMatcher closerOf(char mark) {
    if (mark == '"') {
      // In real JSON, curly quotes within a string are ordinary text.
      return STRAIGHT_QUOTE;
    }
    return DOUBLE_QUOTE.matches(mark)
        ? DOUBLE_QUOTE
        : SINGLE_QUOTE.matches(mark) ? SINGLE_QUOTE : null;
  }

  private void continueString(CharMatcher quote) {
    char next = (char) input.read();
    if (quote.matches(next)) {
      openQuote = null;
      output.append('"');
    } else if (next == '\\' && input.peek() != TextInput.END) {
      char escaped = (char) input.read();
      output.append(escaped == '\'' ? "" : "\\").append(escaped);
    } else {
      append(next, '"');
    }
  }

  private void append(char next, char needsEscape) {
    if (next == needsEscape) {
      output.append('\\');
    }
    output.append(next);
  }

  private void word() {
    int start = output.length();
    boolean plainDigits = true;
    while (output.length() - start < MAX_WORD && continuesWord()) {
      char next = (char) input.read();
      plainDigits &= next >= '0' && next <= '9';
      append(next, '\\');
    }
    if (!plainDigits) {
      output.insert(start, '"').append('"');
    }
  }

  private boolean continuesWord() {
    int next = input.peek();
    if (next == ' ') {
      // As in 10 ** 9.
      return OPERATOR.matches((char) input.peek(1))
          || OPERATOR.matches(output.charAt(output.length() - 1));
    }
    return next != TextInput.END && !endsWord(next);
  }
}
