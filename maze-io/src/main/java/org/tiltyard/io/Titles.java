package org.tiltyard.io;

import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.tiltyard.model.Limits;

/** Passes over a title above a maze, and never over a first row with a slip in it. */
final class Titles {
  private static final int SAMPLE = 2 * Limits.MAX_SIDE + 100;
  private static final Pattern CONTENT =
      Pattern.compile(
          "(?i)^(?:type|height|width|version)\\s+\\w+\\s*$|^\\W*version\\W+1|[=\\[{]|\\.\\.|##|---");
  private static final Pattern WORD = Pattern.compile("(?i)(?![sgfepd]+\\b)\\b\\p{L}{3}");
  private static final Pattern VARIABLE =
      Pattern.compile("^(?!(?i:maze)\\b)\\w+ *= *(?=\\[\\s*[\\[\"'])");

  private Titles() {}

  /** It also passes over the name in {@code grid = [[0, 1]]}. */
  static void skip(TextInput input) {
    if (input.peek() == '{' || input.peek() == '[') {
      return;
    }
    List<String> lines =
        input
            .peekText(SAMPLE)
            .lines()
            .map(String::strip)
            .filter(line -> !line.isEmpty())
            .limit(2)
            .toList();
    if (lines.size() == 2 && isTitle(lines.get(0), lines.get(1))) {
      input.skipRestOfLine();
      input.skipToContent();
    }
    Matcher variable = VARIABLE.matcher(input.peekLine(100));
    if (variable.find()) {
      input.skip(variable.end());
    }
  }

  private static boolean isTitle(String line, String next) {
    boolean isWords =
        WORD.matcher(line).find()
            && 3 * line.chars().filter(Character::isLetter).count() > line.length();
    int cells = NumLines.wordsOf(line).size();
    boolean fitsTheMaze =
        cells == NumLines.wordsOf(next).size()
            && !next.contains("--")
            && !next.startsWith("[")
            && (cells > 1 ? next.matches("\\W*\\w\\W.*") : line.length() == next.length());
    return isWords
        && !CONTENT.matcher(line).find()
        && (!fitsTheMaze || line.matches("\\p{Lu}\\p{Ll}{3,}(?: \\p{L}+)*"));
  }
}
