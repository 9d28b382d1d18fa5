package org.tiltyard.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.google.common.base.Splitter;
import com.google.common.collect.ObjectArrays;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * The problems balls and sink through the commands, and against answers from outside the project.
 */
class ManyBallsTest {
  private static final ObjectMapper JSON = new ObjectMapper();
  private static final String ROW = "{'maze': ['...#'], ";
  private static final String RIGHT = "'events': [[0, 'right']], 'end_time': 9}";

  private static Run run(String command, String input) {
    return Run.withInput(
        input.replace('\'', '"'), Splitter.on(' ').splitToStream(command).toArray(String[]::new));
  }

  /** Runs the command on a file, and hands on each problem's expected value with the answer. */
  private static void forEachAnswer(
      String file, BiConsumer<JsonNode, JsonNode> check, String... command) throws IOException {
    Path data = Run.data(file);
    List<String> problems = Files.readAllLines(data);
    Run run =
        Run.of(
            ObjectArrays.concat(command, new String[] {data.toString(), "--json"}, String.class));

    assertThat(run.err()).isEmpty();
    assertThat(run.lines()).hasSameSizeAs(problems);
    for (int line = 0; line < problems.size(); line++) {
      check.accept(
          JSON.readTree(problems.get(line)).get("expected"), JSON.readTree(run.lines().get(line)));
    }
  }

  @ParameterizedTest
  @CsvSource({"published, jump", "published, jump-plain", "computed, jump", "computed, jump-plain"})
  void ballsEndWhereTheDataSays(String file, String solver) throws IOException {
    forEachAnswer(
        "balls/" + file + ".jsonl",
        (expected, answer) ->
            expected
                .fieldNames()
                .forEachRemaining(
                    name -> assertThat(answer.get(name)).isEqualTo(expected.get(name))),
        "solve",
        "--solver",
        solver);
  }

  @ParameterizedTest
  @CsvSource({"published, jump", "computed, jump", "computed, all"})
  void plansHaveAsFewTiltsAsTheDataSays(String file, String solver) throws IOException {
    forEachAnswer(
        "sink/" + file + ".jsonl",
        (expected, answer) ->
            assertThat(answer.path("tilts").asInt(-1)).isEqualTo(expected.asInt()),
        "plan",
        "--solver",
        solver);
  }

  @Test
  void theTextFilesAreReadAsTheyAre() {
    String spin = "0 up\n10 left\n20 down\n30 right\n";
    assertThat(
            run(
                    "solve "
                        + Run.data("balls/dish.txt")
                        + " --ball-mark O --events - --period 40 --end 4e10",
                    spin)
                .out())
        .startsWith("18 balls, 0 fallen, load 64: ");
    assertThat(
            run(
                    "plan "
                        + Run.data("sink/marbles.txt")
                        + " --ball-mark R --blocker-mark B --hole-mark O",
                    "")
                .out())
        .startsWith("12 tilts: ");
    assertThat(
            run(
                    "plan "
                        + Run.data("sink/course.txt")
                        + " --ball-mark G --blocker-mark B --hole-mark O",
                    "")
                .out())
        .startsWith("23 tilts: ");
  }

  @Test
  void generatedProblemsGetOneAnswerFromEverySolver() {
    for (String options :
        List.of(
            "--holes 2 --end 40",
            "--walls thin --events 5 --period 30 --end 1e4",
            "--rhythm spin --events 4 --period 60 --end 6e4")) {
      Run solved =
          run(
              "solve - --solver all --json",
              run("generate balls --count 20 --seed 1 " + options, "").out());

      assertThat(solved.lines())
          .hasSize(20)
          .allMatch(line -> line.contains("\"agree\": true") && !line.contains("skipped"));
    }
    assertThat(
            run(
                    "plan - --solver all --json",
                    run("generate sink --count 5 --seed 1 --min-tilts 10", "").out())
                .lines())
        .hasSize(5)
        .allMatch(
            line ->
                line.matches(
                    ".\"found\": true, \"tilts\": \\d\\d,.*\"agree\": true.*\"expanded\".*"));
  }

  @Test
  void oneBallWithAPeriodIsAnsweredAsEverByEveryTiltSolver() {
    String problem =
        "{'maze': ['.....'], 'start': [0, 0], 'events': [[0, 'right'], [3, 'left']], 'end_time':"
            + " 1e18";

    assertThat(run("solve - --period 5 --at 3,7", problem + "}").lines())
        .containsExactly("at 3: [0, 3]", "at 7: [0, 3]", "[0, 2]");
    assertThat(run("solve - --solver all", problem + ", 'period': 5}").lines().stream().skip(1))
        .hasSize(4)
        .allMatch(line -> line.contains("[0, 2]"));
  }

  @Test
  void aSheetMayNameItsCellsInWordsAndMayHaveNoBall() {
    String plan = "plan - --ball-mark ball --hole-mark hole --wall wall --open open";

    assertThat(run(plan, "ball,open,open\nopen,wall,hole\n").lines())
        .containsExactly("2 tilts: RD");
    assertThat(run(plan, "open,open,open\nopen,wall,hole\n").lines()).containsExactly("0 tilts");
  }

  @Test
  void convertKeepsEveryPieceOrSaysWhatIsLost() {
    String problem =
        ROW
            + "'balls': [[0, 0]], 'holes': [[0, 2]], 'events': [[0, 'right']], 'period': 4,"
            + " 'end_time': 9}";

    assertThat(run("convert -", problem).lines()).containsExactly(problem.replace('\'', '"'));
    assertThat(run("convert - --to grid", problem).err())
        .contains("cannot hold the events or the balls");
  }

  @Test
  void explainShowsTheBoardAfterEachEvent() {
    assertThat(run("solve - --explain", ROW + "'balls': [[0, 0]], " + RIGHT).lines())
        .containsSubsequence(
            "O..#", "the start", "..O#", "time 0: right for 9 s", "time 9: 1 ball, 0 fallen");
  }

  @Test
  void drawShowsTheEndOfBallsAndEachTiltOfAPlan() {
    String sink = "{'maze': ['..', '#.'], 'balls': [[0, 0]], 'holes': [[1, 1]]}";

    assertThat(run("draw -", ROW + "'balls': [[0, 0], [0, 1]], " + RIGHT).lines())
        .containsExactly(".OO#", "time 9: 2 balls, 0 fallen");
    assertThat(run("draw -", sink).lines())
        .containsExactly(
            "O.",
            "#@",
            "start: 2 tilts",
            "",
            ".O",
            "#@",
            "tilt 1: right",
            "",
            "..",
            "#@",
            "tilt 2: down");
    assertThat(run("draw - --animate", sink).out()).contains("values=\"0 0;1 0;1 1;1 1\"");
  }

  static Stream<Arguments> badInputs() {
    String one = ROW + "'balls': [[0, 0]], ";
    return Stream.of(
        arguments(
            "solve -", ROW + "'balls': [[0, 1], [0, 1]], " + RIGHT, "two balls are on [0, 1]"),
        arguments("solve -", ROW + "'balls': [[0, 3]], " + RIGHT, "ball [0, 3] is on a wall"),
        arguments("solve -", one + "'holes': [[0, 0]], " + RIGHT, "ball [0, 0] is on a hole"),
        arguments(
            "solve -",
            one + "'period': 4, 'events': [[0, 'up'], [4, 'up']], 'end_time': 9}",
            "time 4 is not before the period 4"),
        arguments(
            "solve -",
            one + "'period': 4, 'events': [[1, 'up']], 'end_time': 9}",
            "no event is at time 0"),
        arguments("solve -", one + "'start': [0, 1], " + RIGHT, "both a start and balls"),
        arguments("solve - --start 0,1", one + RIGHT, "both a start and balls"),
        arguments(
            "solve -", one + "'blockers': [[0, 1]], " + RIGHT, "blockers belong to a sink puzzle"),
        arguments(
            "solve -",
            ROW + "'start': [0, 0], 'holes': [[0, 1]], " + RIGHT,
            "a tilt problem has no holes"),
        arguments("solve -", one + "'peroid': 4, " + RIGHT, "if you meant \"period\""),
        arguments("solve -", one + "'hole': [0, 1], " + RIGHT, "write the list \"holes\""),
        arguments(
            "plan - --ball-mark O --hole-mark @", "O.G@", "[0, 2] is given as a route's goal"),
        arguments("solve -", one + "'cycle': 4, " + RIGHT, "give the \"period\""),
        arguments("solve - --at 3", one + RIGHT, "--at does not take many balls"),
        arguments(
            "solve - --count",
            ROW + "'start': [0, 0], 'period': 2, " + RIGHT,
            "--count do not take a tilt problem with a period"),
        arguments("solve - --solver naive --end 1e15", one + RIGHT, "use --solver jump"),
        arguments("plan -", one + "'blockers': []}", "there is no hole"),
        arguments(
            "plan -",
            one + "'blockers': [[0, 0]], 'holes': [[0, 1]]}",
            "blocker [0, 0] is on a ball"),
        arguments(
            "plan - --moves steer", one + "'holes': [[0, 1]]}", "a sink puzzle has fixed rules"),
        arguments(
            "plan -",
            ROW + "'start': [0, 0], 'goal': [0, 2], 'holes': [[0, 1]]}",
            "a route has no holes"),
        arguments(
            "draw - --explored", one + "'holes': [[0, 1]]}", "--explored shows has one start"),
        arguments("odds -", one + "'holes': [[0, 1]]}", "a chase has one start"),
        arguments(
            "generate tilt --balls 3", "", "are for \"generate balls\" and \"generate sink\""),
        arguments(
            "generate balls --size 2 --balls 9", "", "9 balls, blockers and holes do not fit"));
  }

  @ParameterizedTest
  @MethodSource("badInputs")
  void badInputGetsItsCause(String command, String input, String cause) {
    Run run = run(command, input);

    assertThat(run.err()).contains(cause);
    assertThat(run.status()).isEqualTo(2);
  }
}
