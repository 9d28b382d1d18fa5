package org.tiltyard.io;

import java.util.List;
import java.util.regex.Pattern;

/**
 * Tells a maze file's format by how it begins. Formats that one reader serves are not told apart
 * here.
 */
final class FormatSniffer {
  private static final int SAMPLE = 8192;
  private static final Pattern MATRIX = Pattern.compile("^\\[\\s*[\\[(\"'\u201C]");
  private static final Pattern STATEMENT = Pattern.compile("(?i)\\bmaze\\s*=");
  private static final Pattern MOVING_AI =
      Pattern.compile("(?i)^type\\s+\\w+\\s+(?:height|width)\\b");
  private static final Pattern SCENARIOS = Pattern.compile("(?i)^\"?version\\W+1");

  private static final Pattern TABLE_ROW =
      Pattern.compile("(?m)^[ \\t\"]*\\d[\\d.e+]*\"?[ \\t]*[,;\\t |][ \\t\"]*\\d");

  private static final Pattern SYMBOL_ROW =
      Pattern.compile("(?i)^(?:[#.01sgfepd] *[,;\\t ] *)++[#.01sgfepd]?[ \\t]*(?:\\n|$)");

  private FormatSniffer() {}

  /** Looks no further than it must, since a pipe's writer may be waiting for an answer. */
  static boolean beginsLikeAMazeAlone(TextInput input) {
    if (input.peek() == '{' || input.peek() == '[') {
      return input.peek() == '[' && MATRIX.matcher(input.peekUntil('{')).find();
    }
    return input.peekLine(80).matches("[-#.+o01SGFEPD,;\\s]+|(?i)type octile\\s*")
        && !STATEMENT.matcher(input.peekText(SAMPLE)).find();
  }

  static MazeFormat formatOf(TextInput input) {
    if (input.peek() == '{' || input.peek() == '[') {
      String opening = input.peekUntil('{');
      if (!MATRIX.matcher(opening).find()) {
        return MazeFormat.JSON;
      }
      // NumPy prints its brackets without commas.
      return !opening.contains(",") && opening.matches("(?s)\\[\\[\\d\\.? .*")
          ? MazeFormat.CSV
          : MazeFormat.MATRIX;
    }
    String sample = input.peekText(SAMPLE);
    if (STATEMENT.matcher(sample).find()) {
      return MazeFormat.JSON;
    }
    if (MOVING_AI.matcher(sample).find()) {
      return MazeFormat.MOVINGAI;
    }
    if (SCENARIOS.matcher(sample).find()) {
      throw new InputException(
          input.name(),
          "these are scenarios, not a maze; give their map as the file, and these with"
              + " --scenarios");
    }

    if (input.peek() == '+' || input.peek() == 'o') {
      return MazeFormat.MMS;
    }
    if (TABLE_ROW.matcher(sample).find()) {
      return tableFormat(input.name(), sample);
    }
    boolean hasSeparators =
        input.peekLine(SAMPLE).strip().length() > 2 && SYMBOL_ROW.matcher(sample).find();
    return hasSeparators ? MazeFormat.CSV : MazeFormat.GRID;
  }

  /** A list of walls has six numbers on a line, of which the first two never repeat. */
  private static MazeFormat tableFormat(String name, String sample) {
    List<List<String>> rows =
        sample
            .substring(0, sample.length() < SAMPLE ? sample.length() : sample.lastIndexOf('\n') + 1)
            .lines()
            .filter(TABLE_ROW.asPredicate())
            .map(NumLines::wordsOf)
            .toList();
    long places =
        rows.stream()
            .filter(row -> row.size() == NumLines.WORDS)
            .map(row -> row.subList(0, 2))
            .distinct()
            .count();
    if (places == 0 || 2 * places <= rows.size()) {
      return MazeFormat.CSV;
    }
    if (rows.stream()
            .flatMap(row -> row.stream().limit(2))
            .anyMatch(word -> word.matches("[2-9]|\\d\\d+"))
        || name.matches("(?i).*\\.(num|maz)")) {
      return MazeFormat.NUM;
    }
    if (sample.contains(",") || sample.contains(";") || !NumLines.isWholeMaze(sample)) {
      return MazeFormat.CSV;
    }
    throw new InputException(
        name,
        "this could be a matrix of 0 and 1, or mms's list of walls; add --format csv or --format"
            + " num");
  }
}
