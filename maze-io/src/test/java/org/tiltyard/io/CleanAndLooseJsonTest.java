package org.tiltyard.io;

import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.tiltyard.model.Cell;
import org.tiltyard.model.Maze;
import org.tiltyard.model.SeededRandom;
import org.tiltyard.model.Tilt;
import org.tiltyard.model.TiltProblem;
import org.tiltyard.model.Timeline;

/** Clean JSON takes a quicker way than loose JSON, and nobody should be able to tell. */
class CleanAndLooseJsonTest {
  private static final List<String> SCRAPS =
      List.of(
          "", " ", "\n", "\r\n", "\r", "\t", ",", "]", "[", "\"", "0", "9", "-", "e3", "^2", "U",
          "'");

  private static String problem(int events, long seed) {
    return ProblemJson.of(
        new TiltProblem(
            Maze.of("...", ".#."), new Cell(0, 0), randomEvents(events, seed), 1_000_000_000));
  }

  private static Timeline randomEvents(int events, long seed) {
    SeededRandom random = new SeededRandom(seed);
    Timeline.Builder timeline = Timeline.builder();
    IntStream.range(0, events)
        .forEach(
            event ->
                timeline.at(
                    1000L * event + random.nextInt(1000), random.pick(List.of(Tilt.values()))));
    return timeline.build();
  }

  /** Returns each problem with its place, and then any refusal. */
  private static List<Object> outcome(TextInput input) {
    List<Object> outcome = new ArrayList<>();
    try (input) {
      TiltProblemReader reader = new TiltProblemReader(input);
      for (Optional<TiltProblem> next = reader.next(); next.isPresent(); next = reader.next()) {
        outcome.add(List.of(next.get(), reader.where().replaceFirst(".*, ", "")));
      }
    } catch (InputException e) {
      outcome.add(e.getMessage().replaceFirst("^[^,:]*", ""));
    }
    return outcome;
  }

  /** A comment at the beginning sends the whole text the loose way. */
  private static List<Object> looseOutcome(String text) {
    return outcome(Inputs.of(text.replaceFirst("\\{", "{/**/")));
  }

  @Test
  void bothGiveTheSameProblemsAndTheSameRefusals() {
    SeededRandom random = new SeededRandom(1);
    String lines =
        problem(6, 1) + "\n" + problem(6, 2).replace("], [", "],\r\n  [") + "\n" + problem(6, 3);
    String list =
        "["
            + problem(6, 1)
            + ",\n"
            + problem(6, 2).replace(", ", ",\n")
            + ",\n"
            + problem(6, 3)
            + "]";
    for (int round = 0; round < 3000; round++) {
      StringBuilder text = new StringBuilder(round % 2 == 0 ? lines : list);
      int at = 20 + random.nextInt(text.length() - 20);
      text.replace(at, at + random.nextInt(2), random.pick(SCRAPS));
      assertThat(outcome(Inputs.of(text.toString())))
          .as("%s", text)
          .isEqualTo(looseOutcome(text.toString()));
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"UTF-8", "UTF-16", "x-UTF-16LE-BOM"})
  void looseSyntaxMayComeLateInALongFile(String charset, @TempDir Path folder) throws IOException {
    String text =
        "\uFEFF".repeat(charset.equals("UTF-8") ? 1 : 0)
            + problem(9000, 1)
            + "\n"
            + problem(9000, 2)
            + "\n"
            + problem(9000, 3).replace("1000000000}", "10^9}")
            + "\n"
            + problem(9, 4);
    byte[] bytes = text.getBytes(Charset.forName(charset));
    List<Object> expected = looseOutcome(text);
    assertThat(expected).hasSize(4).doesNotHaveAnyElementsOfTypes(String.class);
    assertThat(outcome(Inputs.of(bytes))).isEqualTo(expected);
    assertThat(outcome(TextInput.open(Files.write(folder.resolve("a.jsonl"), bytes))))
        .isEqualTo(expected);
  }

  @Test
  void jsonNeedsNoByteOrderMarkInUtf16ButOtherTextDoes() {
    assertThat(outcome(Inputs.of(problem(3, 1).getBytes(UTF_16LE))))
        .isEqualTo(looseOutcome(problem(3, 1)));
    assertThatThrownBy(
            () -> new MazeFileReader(Inputs.of("..#\n#..".getBytes(UTF_16LE))).first().maze())
        .hasMessageContaining("save it as UTF-8");
  }

  /** A reader that waited for more would get an error from this pipe, and not hang. */
  @Test
  void aPipesProblemIsAnsweredBeforeTheNextIsWritten() {
    Deque<byte[]> arrived = new ArrayDeque<>();
    InputStream pipe =
        new InputStream() {
          @Override
          public int read() {
            throw new AssertionError("one byte at a time");
          }

          @Override
          public int read(byte[] into, int offset, int length) {
            byte[] line = arrived.remove();
            System.arraycopy(line, 0, into, offset, line.length);
            return line.length;
          }
        };
    byte[] line = (problem(5, 1) + "\n").getBytes(UTF_8);
    arrived.add(line);
    TiltProblemReader reader = new TiltProblemReader(TextInput.of("in", pipe));
    for (int round = 0; round < 3; round++) {
      assertThat(reader.next().orElseThrow().timeline()).isEqualTo(randomEvents(5, 1));
      arrived.add(line);
    }
  }
}
