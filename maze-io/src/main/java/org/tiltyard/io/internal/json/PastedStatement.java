package org.tiltyard.io.internal.json;

import com.google.common.base.Ascii;
import com.google.common.base.CharMatcher;
import java.util.HashSet;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.tiltyard.io.internal.print.Quoted;
import org.tiltyard.io.internal.text.TextCursor;

/**
 * Turns examples pasted from the problem's statement into JSON objects, on the same lines. A
 * problem is a series of {@code name = value}; headings, outputs and explanations are passed over.
 */
final class PastedStatement extends LooseJson {
  private static final int LOOK_AHEAD = 400;
  private static final String FIELD = "(?:maze|start|events|end[_ ]?time)\\s*=";
  private static final Pattern SURE_BEGINNING =
      pattern(
          "^(?:\\W*example\\W*\\d*)?\\W*(?:input\\W*?(?=(?:end time|\\w+)\\s*=)|(?=maze\\s*=))");
  private static final Pattern LIKELY_BEGINNING = pattern("^\\W*?(?=" + FIELD + ")");
  private static final Pattern HEADING = pattern("^\\W*(?:example|input)\\b");
  private static final Pattern COMMENTARY =
      pattern("^\\W*(?:output|explanation|constraints|note)\\b");
  private static final Pattern ASSIGNMENT = pattern("^(end time|[a-z_]\\w*)\\s*=\\s*");
  private static final Pattern AFTER_VALUE =
      pattern(
          "^[\\s`]*(?:$|[;#]|//(?!\\s*\\d+\\s*$)|,(?!\\s*\\d)|\\W*(?:output|explanation)\\b|\\w+\\s*=)");
  private static final CharMatcher BETWEEN_FIELDS = CharMatcher.anyOf(" \t\n,;`\\>");

  private enum Place {
    PROSE,
    BEFORE_FIELD,
    BEFORE_VALUE,
    IN_VALUE
  }

  private final Set<String> fields = new HashSet<>();
  private Place place = Place.PROSE;
  private String field = "";

  /** An explanation may begin a line with "end_time = 4", and that begins no problem. */
  private boolean inCommentary;

  PastedStatement(TextCursor input) {
    super(input, "", false);
  }

  private static Pattern pattern(String regex) {
    return Pattern.compile(regex, Pattern.CASE_INSENSITIVE);
  }

  @Override
  boolean translateSome() {
    if (place == Place.BEFORE_FIELD) {
      beginField();
    } else if (input.peek() == TextCursor.END) {
      return false;
    } else if (place == Place.PROSE) {
      passProse();
    } else {
      continueValue();
    }
    return true;
  }

  private void passProse() {
    String line = input.peekLine(LOOK_AHEAD);
    inCommentary =
        COMMENTARY.matcher(line).find() || (inCommentary && !HEADING.matcher(line).find());
    Matcher likely = LIKELY_BEGINNING.matcher(line);
    Matcher sure = SURE_BEGINNING.matcher(line);
    Matcher beginning = !inCommentary && likely.find() ? likely : sure.find() ? sure : null;
    if (beginning == null) {
      input.skipRestOfLine();
      output.append(input.read() == '\n' ? "\n" : "");
      return;
    }
    input.advance(beginning.end());
    output.append('{');
    fields.clear();
    inCommentary = false;
    place = Place.BEFORE_FIELD;
  }

  private void beginField() {
    if ("+-*^".indexOf(input.peek()) >= 0
        && input.peekLine(LOOK_AHEAD).matches("[-+*^\\s]+\\d[\\d\\s,]*")) {
      throw trailingText();
    }
    if (input.peek() == '#' || input.peek() == '/') {
      input.skipRestOfLine();
    } else if (BETWEEN_FIELDS.matches((char) input.peek())) {
      output.append(input.read() == '\n' ? "\n" : "");
    } else {
      Matcher assignment = ASSIGNMENT.matcher(input.peekLine(LOOK_AHEAD));
      field = assignment.find() ? canonical(assignment.group(1)) : "";
      // A field that comes again belongs to the next problem.
      if (field.isEmpty() || !fields.add(field)) {
        output.append('}');
        place = Place.PROSE;
        return;
      }
      input.advance(assignment.end());
      output.append(fields.size() > 1 ? ",\"" : "\"").append(field).append("\":");
      place = Place.BEFORE_VALUE;
    }
  }

  private IllegalArgumentException trailingText() {
    return input.error(
        Quoted.of(input.peekLine(LOOK_AHEAD).strip())
            + " follows the value of "
            + field
            + "; check its brackets, and write a number in one piece, such as 1000000 or 1e6");
  }

  private static String canonical(String name) {
    return Ascii.toLowerCase(name).replaceFirst("^end ?time$", "end_time");
  }

  private void continueValue() {
    if (!Character.isWhitespace(input.peek())) {
      place = Place.IN_VALUE;
    }
    if (super.translateSome() && place == Place.IN_VALUE && !isWithinValue()) {
      // Passing over "+ 7" or ",000" as prose would silently change the number before it.
      if (!AFTER_VALUE.matcher(input.peekLine(LOOK_AHEAD)).find()) {
        throw trailingText();
      }
      output.append(' ');
      place = Place.BEFORE_FIELD;
    }
  }
}
