package org.tiltyard.io;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.base.CharMatcher;
import com.google.common.primitives.Chars;
import java.io.IOException;
import java.io.StringWriter;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.tiltyard.io.internal.content.MazeFile;
import org.tiltyard.model.SeededRandom;
import org.tiltyard.model.random.Mazes;

/**
 * A maze that is written down reads back the same, or is refused. Small mazes are the hard ones.
 */
class RoundTripTest {
  private static final int ROUNDS = Integer.getInteger("rounds", 120);
  private static final int MAX_SIDE = 5;

  private final SeededRandom random = new SeededRandom(Long.getLong("seed", 1));

  @ParameterizedTest
  @EnumSource(mode = EnumSource.Mode.EXCLUDE, names = "PONY_STATE")
  void everyFormatReadsBackWithoutBeingNamed(MazeFormat format) throws IOException {
    List<String> wrong = new ArrayList<>();
    for (int round = 0; round < ROUNDS; round++) {
      List<String> rows = randomRows();
      MazeFile file =
          format.walls == MazeFormat.Walls.THIN
              ? MazeFile.of(Mazes.backtracker(rows.size(), rows.get(0).length(), 0.3, round))
              : read(String.join("\n", rows), ReadOptions.NONE);
      StringWriter text = new StringWriter();
      new MazeFileWriter(file, format).writeTo(text);
      try {
        if (!read(text.toString(), ReadOptions.NONE).maze().equals(file.maze())) {
          wrong.add(text.toString());
        }
      } catch (InputException refusal) {
        wrong.add(text + refusal.getMessage());
      }
    }
    assertThat(wrong).isEmpty();
  }

  @ParameterizedTest
  @CsvSource({"#, .", "1, 0", "#, ' '", "X, ' '", "*, -", "%, _", "W, o"})
  void anyLegendWithAnySeparatorIsReadRightlyOrRefused(String wall, String open) {
    List<String> wrong = new ArrayList<>();
    int accepted = 0;
    List<String> separators = List.of("", ",", ";", "\t", " ", ", ");
    for (int round = 0; round < ROUNDS * separators.size(); round++) {
      List<String> rows = randomRows();
      String separator = separators.get(round % separators.size());
      String text =
          rows.stream()
              .map(
                  row ->
                      Chars.join(separator, row.replace("#", wall).replace(".", open).toCharArray())
                          + "\n")
              .collect(joining());
      try {
        String read = Inputs.drawn(read(text, ReadOptions.NONE));
        accepted++;
        // With blanks both as cells and between them, the text is also a wider maze.
        boolean isLiteral =
            separator.equals(" ")
                && open.equals(" ")
                && (read + "/")
                    .equals(text.replace(wall, "#").replace(' ', '.').replace('\n', '/'));
        if (!isLiteral && !read.equals(String.join("/", rows))) {
          wrong.add("<" + text.replace('\n', '/') + "> as " + read);
        }
      } catch (InputException refusal) {
        if (doubtsAbout(rows, wall, open, separator).stream()
            .noneMatch(refusal.getMessage()::contains)) {
          wrong.add("<" + text.replace('\n', '/') + "> " + refusal.getMessage());
        }
        // No option tells blanks that are cells from blanks between the cells.
        if (!(separator.equals(" ") && open.equals(" "))) {
          ReadOptions named =
              ReadOptions.NONE
                  .withWall(wall)
                  .withOpen(open)
                  .withFormat(Optional.of(MazeFormat.GRID).filter(grid -> separator.isEmpty()));
          boolean needsCommas = separator.equals(" ") && !String.join("", rows).contains(".");
          assertThat(Inputs.drawn(read(needsCommas ? text.replace(' ', ',') : text, named)))
              .as(text)
              .isEqualTo(String.join("/", rows));
        }
      }
    }
    assertThat(wrong).isEmpty();
    assertThat(accepted).isGreaterThan(ROUNDS * separators.size() / 2);
  }

  /** Returns the words of each refusal that this very maze, written in this way, can deserve. */
  private static List<String> doubtsAbout(
      List<String> rows, String wall, String open, String separator) {
    String cells = String.join("", rows);
    int walls = CharMatcher.is('#').countIn(cells);
    boolean hasFloor = cells.contains(".");
    boolean isBlank = open.equals(" ") && hasFloor;
    boolean isSpaced = separator.equals(" ");
    List<String> edges =
        List.of(
            rows.get(0),
            rows.get(rows.size() - 1),
            rows.stream().map(row -> row.substring(0, 1)).collect(joining()),
            rows.stream().map(row -> row.substring(row.length() - 1)).collect(joining()));
    List<String> doubts = new ArrayList<>();
    boolean isUnseparated = separator.isEmpty() || isSpaced;
    if (isUnseparated && (isBlank || (isSpaced && !hasFloor))) {
      doubts.add("the blanks may be open cells, or may only separate the cells; add --format grid");
      doubts.add("if the blanks are open cells, add --format grid --open space");
    }
    if (isUnseparated && isBlank && edges.stream().anyMatch(edge -> edge.matches("\\.+"))) {
      doubts.add("may be open cells or only padding; remove them, or add --open space");
    }
    // A lone symbol may be a mark, and the refusal counts it.
    if (walls == 1 && !wall.matches("[#1]")) {
      doubts.add('"' + wall + "\" (1");
    }
    if (walls == 0 && open.equals("0") && separator.isEmpty()) {
      doubts.add("give 0 a role with the options");
    }
    if (open.equals("0")
        && CharMatcher.isNot('.').countIn(String.join("", edges)) <= 4
        && walls > 2) {
      doubts.add("so either may be the wall");
    }
    return doubts;
  }

  private static MazeFile read(String text, ReadOptions options) {
    return new MazeFileReader(Inputs.of(text).reportingTo(note -> {}), options).first();
  }

  /** Returns rows with a start and a goal, which may be anywhere. */
  private List<String> randomRows() {
    int height = 1 + random.nextInt(MAX_SIDE);
    int width = 2 + random.nextInt(MAX_SIDE - 1);
    char[] cells = new char[height * width];
    for (int cell = 0; cell < cells.length; cell++) {
      cells[cell] = random.nextInt(3) == 0 ? '#' : '.';
    }
    int start = random.nextInt(cells.length);
    cells[start] = 'S';
    cells[(start + 1 + random.nextInt(cells.length - 1)) % cells.length] = 'G';
    return IntStream.range(0, height)
        .mapToObj(row -> new String(cells, row * width, width))
        .toList();
  }
}
