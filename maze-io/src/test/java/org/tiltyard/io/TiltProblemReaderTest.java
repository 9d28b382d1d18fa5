package org.tiltyard.io;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import java.nio.charset.Charset;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.tiltyard.model.Cell;
import org.tiltyard.model.Direction;
import org.tiltyard.model.Maze;
import org.tiltyard.model.SeededRandom;
import org.tiltyard.model.Tilt;
import org.tiltyard.model.TiltProblem;
import org.tiltyard.model.Timeline;

class TiltProblemReaderTest {
  private static final TiltProblem PROBLEM =
      new TiltProblem(
          Maze.of("..", ".#"),
          new Cell(0, 1),
          Timeline.builder().at(0, Tilt.LEFT).at(1000, Tilt.DOWN).build(),
          1_000_000_000);
  private static final String JSON =
      "{\"maze\": [\"..\", \".#\"], \"start\": [0, 1], \"events\": [[0, \"left\"], [1000,"
          + " \"down\"]], \"end_time\": 1000000000}";
  private static final String STATEMENT =
      "Input: maze = [\"..\", \".#\"], start = [0, 1],\n"
          + "events = [(0, \"left\"), (1000, \"down\")], end_time = 1000000000";

  private static List<TiltProblem> readAll(TextInput input) {
    return new TiltProblemReader(input).readAll();
  }

  static Stream<String> oneProblem() {
    return Stream.of(
        JSON,
        JSON.replace(", ", ",\n  "),
        JSON.replace("{", "{\"note\": {\"maze\": [1, \"“x” it's\"]}, \"walls\": null, "),
        JSON.replace("\"", "'").replace("[[0, 'left']", "[(0, 'LEFT')").replace("]]", "],]"),
        JSON.replace("1000,", "1e3,").replace("1000000000", "10**9 // seconds\n"),
        JSON.replace("1000,", "1000.0,").replace("1000000000", "\"1_000_000_000\""),
        STATEMENT,
        STATEMENT.replace("\n", " "),
        STATEMENT.replace("\"", "'").replace("Input: ", ""),
        STATEMENT.replaceAll("\"([^\"]*)\"", "“$1”").replace("1000000000", "10⁹"),
        STATEMENT.replace("1000000000", "10 ** 9  # long") + "\nOutput: [1, 0]",
        STATEMENT.replace("1000000000", "10^9") + " Output: [1, 0]",
        STATEMENT.replace("end_time", "endTime") + ".",
        STATEMENT
            + "\nExplanation: the input end_time = 2 is short, and with maze = [\"..\"] it rolls.",
        STATEMENT.replace("Input: ", "**Input:** `") + "`\n**Output:** `[1, 0]`",
        STATEMENT.replace("Input: ", "Example 1: Input:\n```\n") + "\n```",
        STATEMENT
            + "\nOutput: [1, 0]\nExplanation: It's (mostly) left, as\nend_time = 4 isn't reached.",
        """
        end_time = 1e9
        start = (0, 1)
        maze = [
          '..',
          '.#',  # a wall
        ]
        n = 2
        events =
          [(0, left), (1_000, Down)]
        """);
  }

  @ParameterizedTest
  @MethodSource("oneProblem")
  void readsEverySpelling(String text) {
    for (byte[] saved : Inputs.savedForms(text)) {
      assertThat(readAll(Inputs.of(saved))).containsExactly(PROBLEM);
    }
  }

  static Stream<String> twoProblems() {
    return Stream.of(
        JSON + "\n\n" + JSON,
        "[" + JSON + ",\n" + JSON + "]",
        STATEMENT + "\n" + STATEMENT,
        (STATEMENT + "\n" + STATEMENT).replace("Input: ", ""),
        "Example 1\n"
            + STATEMENT
            + "\nOutput: [1, 0]\nExplanation: \"so\n\n## Example 2:\n"
            + STATEMENT);
  }

  @ParameterizedTest
  @MethodSource("twoProblems")
  void readsSeveral(String text) {
    assertThat(readAll(Inputs.of(text))).containsExactly(PROBLEM, PROBLEM);
  }

  @Test
  void readsAWordProcessorsQuotesInWindows1252() {
    byte[] bytes =
        STATEMENT.replaceAll("\"([^\"]*)\"", "“$1”").getBytes(Charset.forName("windows-1252"));

    assertThat(readAll(Inputs.of(bytes))).containsExactly(PROBLEM);
  }

  @Test
  void readsThinWalls() {
    Maze expected = Maze.builder().addRow("..").addRow(".#").addWall(0, 0, Direction.RIGHT).build();

    assertThat(
            readAll(Inputs.of(JSON.replace("{", "{\"walls\": [\"0B\", \"00\"], "))).get(0).maze())
        .isEqualTo(expected);
  }

  static Stream<Arguments> faults() {
    return Stream.of(
        arguments(" \n", "in: the input is empty"),
        arguments("PK\3\4\0\0", "in: this is a binary file"),
        arguments("hello", "in: found no problem"),
        arguments("[]", "in: found no problem"),
        arguments("..\n.#", "add --start"),
        arguments("[1]", "line 1: found \"1\" but expected a problem"),
        arguments(JSON.replace("\".#\"", "\n\".\""), "line 2: maze[1]: maze row 1 has length 1"),
        arguments(JSON.replace(".#", ".o"), "'o' in column 1"),
        arguments(JSON.replace("[0, 1]", "[1, 1]"), "line 1: start [1, 1] is on a wall"),
        arguments(JSON.replace("[0, 1]", "[0, 2]"), "is outside the 2 x 2 maze"),
        arguments(JSON.replace("[0, 1]", "[0, 4294967297]"), "outside any maze"),
        arguments(JSON.replace("[0, 1]", "[0]"), "expected a cell"),
        arguments(JSON.replace("1000,", "0,"), "events[1]: event time 0 follows time 0"),
        arguments(JSON.replace("[[0,", "[[-1,"), "events[0]: event time -1 is negative"),
        arguments(JSON.replace("1000,", "1.5,"), "\"1.5\" has a fraction"),
        arguments(JSON.replace("1000,", "1,000,"), "events[1]: found \"0\" but expected the state"),
        arguments(JSON.replace("down", "dwon"), "\"dwon\" is not a state; the states are up"),
        arguments(JSON.replace("1000000000", "1e19"), "end_time: \"1e19\" is past the limit"),
        arguments(JSON.replace("1000000000", "2e18"), "past the limit of 10^18"),
        arguments(JSON.replace("1000000000", "null"), "is not a number"),
        arguments(JSON.replace("1000000000", "1,000,000"), "check the commas"),
        arguments(JSON.replace("end_time", "end"), "has no \"end_time\""),
        arguments(JSON.replace("{", "{\"start\": [0, 0], "), "start: this field comes twice"),
        arguments(JSON.replace("{", "{\"walls\": [\"00\"], "), "does not fit the 2 x 2 maze"),
        arguments(JSON.replace("{", "{\"walls\": [\"0g\"], "), "not all hex digits"),
        arguments(JSON.replace("}", ""), "ends too early"),
        arguments(
            "\n\n" + JSON + "\n" + JSON.replace("}", "\n") + JSON,
            "(the problem begins on line 4)"),
        arguments(
            STATEMENT.replace("1000000000", "1,000,000"), "line 2: \",000,000\" follows the value"),
        arguments(
            STATEMENT.replace("1000000000", "10^9 - 1"), "\"- 1\" follows the value of end_time"),
        arguments(
            STATEMENT + "\n" + STATEMENT.replace("maze", "grid"),
            "line 3: the problem has no \"maze\""),
        arguments(STATEMENT + " // 4", "follows the value"),
        arguments(STATEMENT + "\n + 1", "follows the value"),
        arguments(STATEMENT.replace("1000000000", "1 000"), "follows the value"),
        arguments(STATEMENT.replace("1000000000", ""), "ends too early"),
        arguments(
            "Example\n\n" + STATEMENT.replace("down", "in"), "line 4: events[1]: \"in\" is not"),
        arguments(
            STATEMENT.replace("start = [0, 1],", ""), "line 1: the problem has no \"start\""));
  }

  @ParameterizedTest(name = "{1}")
  @MethodSource("faults")
  void namesTheFault(String text, String message) {
    assertThatThrownBy(() -> readAll(Inputs.of(text)))
        .isInstanceOf(InputException.class)
        .hasMessageContaining(message);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "{\"maze\": [\"|.",
        "{\"maze\": [|\".\",",
        "{\"walls\": [|\"0\",",
        "{\"end_time\": |9",
        "{\"x\": |["
      })
  void refusesEndlessInput(String opening, String repeated) {
    assertThatThrownBy(() -> readAll(Inputs.endless(opening, repeated)))
        .isInstanceOf(InputException.class);
  }

  @Test
  void streamsABatchThatNeverEnds() {
    TiltProblemReader reader = new TiltProblemReader(Inputs.endless("", JSON + "\n"));
    for (int line = 1; line <= 1000; line++) {
      assertThat(reader.next()).contains(PROBLEM);
      assertThat(reader.where()).isEqualTo("in, line " + line);
    }
  }

  @Test
  void anyDamageGivesAProblemOrAClearError() {
    SeededRandom random = new SeededRandom(1);
    String junk = "[](){}\"',:=#/\\ \n0e^.-x";
    int refused = 0;
    for (int round = 0; round < 5000; round++) {
      StringBuilder text = new StringBuilder(round % 2 == 0 ? JSON : STATEMENT);
      for (int edits = 1 + random.nextInt(3); edits > 0; edits--) {
        int at = random.nextInt(text.length());
        text.replace(at, at + random.nextInt(3), "" + junk.charAt(random.nextInt(junk.length())));
      }
      try {
        assertThat(readAll(Inputs.of(text.toString()))).isNotEmpty();
      } catch (InputException e) {
        assertThat(e).hasMessageStartingWith("in");
        refused++;
      }
    }
    assertThat(refused).isGreaterThan(2500);
  }
}
