package org.tiltyard.io.internal.json;

import com.google.common.base.CharMatcher;
import java.io.Reader;
import org.jspecify.annotations.Nullable;
import org.tiltyard.io.internal.text.Lines;
import org.tiltyard.io.internal.text.TextCursor;
import org.tiltyard.io.internal.text.WholeNumbers;

/**
 * Turns JSON as people type it into JSON. It takes Python's tuples and quotes, a word processor's
 * curly quotes, comments, and bare words. A number such as {@code 10^9} becomes a string, for
 * {@link WholeNumbers} to read.
 */
class LooseJson extends Reader {
  private static final CharMatcher STRAIGHT_QUOTE = CharMatcher.is('"');
  private static final CharMatcher DOUBLE_QUOTE = CharMatcher.anyOf("\"\u201C\u201D\u201E");
  private static final CharMatcher SINGLE_QUOTE = CharMatcher.anyOf("'\u2018\u2019");

  private static final CharMatcher OPERATOR = CharMatcher.anyOf("*^\u00D7");
  private static final int MAX_WORD = 1000;

  private static final int CHUNK = 2048;

  final TextCursor input;

  /** The translation keeps the text's line numbers. */
  final StringBuilder output = new StringBuilder();

  private final boolean isArray;
  private int delivered;
  private @Nullable CharMatcher openQuote;
  private int depth;

  /** Takes some JSON to deliver before the text, and whether the text is an array in a program. */
  LooseJson(TextCursor input, String opening, boolean isArray) {
    this.input = input;
    this.isArray = isArray;
    output.append(opening);
  }

  @Override
  public int read(char[] buffer, int offset, int length) {
    if (delivered == output.length()) {
      output.setLength(0);
      delivered = 0;
      while (output.length() < CHUNK && translateSome()) {}
    }
    int count = Math.min(length, output.length() - delivered);
    output.getChars(delivered, delivered + count, buffer, offset);
    delivered += count;
    return output.isEmpty() ? -1 : count;
  }

  @Override
  public void close() {}

  /** Returns whether a string or a bracket is open. */
  final boolean isWithinValue() {
    return openQuote != null || depth > 0;
  }

  /** Reads a little input and appends its translation. Returns false at the end. */
  boolean translateSome() {
    int next = input.peek();
    if (next == TextCursor.END) {
      return false;
    }
    if (openQuote != null) {
      continueString(openQuote);
    } else if (beginsRemark(next)) {
      noteIfData();
      input.skipRestOfLine();
    } else if (next == '/' && input.peek(1) == '*') {
      noteIfData();
      skipBlockComment();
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

  /** A {@code #} may also begin a row that has no quotes. */
  private boolean beginsRemark(int next) {
    return next == '#'
        ? input.peek(1) == ' '
            || input.peekLine(MAX_WORD).matches("#+(?!(?i)[#.sgpdef]+(?:\\W|$))\\p{L}{2}.*")
        : (next == '/' || next == '`') && input.peek(1) == next;
  }

  private void noteIfData() {
    String remark = input.peekLine(MAX_WORD);
    if (remark.matches("[#/* ]+[\\[({\"'].*,.*")
        || (remark.contains(",") && !Lines.hasWord(remark))) {
      input.notes().doubtful(input.line(), "read with a comment that looks like data");
    }
  }

  /** Its line ends stay, so that later lines keep their numbers. */
  private void skipBlockComment() {
    input.advance(2);
    while (input.peek() != TextCursor.END && !(input.peek() == '*' && input.peek(1) == '/')) {
      output.append(input.read() == '\n' ? "\n" : "");
    }
    input.read();
    input.read();
  }

  private void punctuation(char mark) {
    switch (mark) {
      case '(', '[', '{' -> {
        depth++;
        output.append(mark == '(' || isArray ? '[' : mark);
      }
      case ')', ']', '}' -> {
        depth--;
        output.append(mark == ')' || isArray ? ']' : mark);
      }
      case ' ', ',', ':', '\n' -> output.append(mark);
      case ';' -> output.append(isArray && depth == 0 ? ' ' : mark);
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
    } else if (next == '\\' && input.peek() != TextCursor.END) {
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
    return next != TextCursor.END && !endsWord(next);
  }
}
