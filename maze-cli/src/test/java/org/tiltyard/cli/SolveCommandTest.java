package org.tiltyard.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.tiltyard.cli.internal.terminal.Terminal;

class SolveCommandTest {
  private static final String RING = Run.example("ring-1.json");
  private static final String AEON =
      "{\"maze\": [\"...\"], \"start\": [0, 0], \"events\": [[0, \"right\"]], \"end_time\":"
          + " 1e15}\n";

  @Test
  void solvesTheExamples() {
    Run run =
        Run.of(
            "solve",
            RING,
            Run.example("ring-2.json"),
            Run.example("square.json"),
            Run.example("billion-seconds.json"));

    assertThat(run.lines()).containsExactly("[1, 5]", "[1, 1]", "[1, 1]", "[5, 9]");
    assertThat(run.status()).isZero();
    assertThat(run.err()).isEmpty();
    assertThat(Run.of("solve", Run.example("statement.txt")).lines())
        .containsExactly("[1, 5]", "[1, 1]", "[1, 1]");
  }

  @Test
  void solvesAMazeFileWithATable() {
    Run run =
        Run.of(
            "solve",
            Run.example("ring.txt"),
            "--start",
            "1,1",
            "--events",
            Run.example("ring-events.csv"),
            "--end",
            "1e1",
            "--json");

    assertThat(run.lines()).containsExactly("{\"position\": [1, 5]}");
  }

  @Test
  void givesOtherTimes() {
    assertThat(Run.of("solve", RING, "--at", "1,10^18").lines())
        .containsExactly("at 1: [1, 2]", "at 1000000000000000000: [1, 5]", "[1, 5]");
    assertThat(Run.of("solve", RING, "--at", "9", "--json").lines())
        .containsExactly("{\"position\": [1, 5], \"at\": [{\"time\": 9, \"position\": [1, 4]}]}");
  }

  @Test
  void explains() {
    assertThat(Run.of("solve", RING, "--explain").lines())
        .containsSubsequence(
            "#S>>>O#",
            "   0     2  right  rolls 2 cells from [1, 1] to [1, 3], where the next event comes",
            "   2     5  flat   rests at [1, 3]: the board is flat",
            "   5     8  down   rests at [1, 3]: a wall stops it",
            "   8    12  right  rolls 2 cells from [1, 3] to [1, 5], where a wall stops it at time"
                + " 10",
            "[1, 5]");
  }

  @Test
  void refusesARunThatWouldTakeMinutes() {
    Run alone = Run.withInput(AEON, "solve", "-", "--solver", "naive");
    Run together = Run.withInput(AEON, "solve", "-", "--solver", "all");

    assertThat(alone.status()).isEqualTo(2);
    assertThat(alone.err())
        .contains("naive would take about 1e15 steps", "--solver jump", "--force");
    assertThat(together.status()).isZero();
    assertThat(together.out()).containsPattern("naive +skipped").containsPattern("jump +\\[0, 2]");
  }

  @Test
  void earlierAnswersStandWhenALaterLineIsBad() {
    Run run = Run.withInput(AEON + AEON.replace("right", "east") + AEON, "solve", "-");

    assertThat(run.lines()).containsExactly("[0, 2]");
    assertThat(run.status()).isEqualTo(2);
    assertThat(run.err())
        .startsWith("tiltyard: standard input, line 2: events[0]: \"east\"")
        .hasLineCount(1);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "solve absent.json|absent.json: there is no such file",
        "solve ..|this is a folder",
        "solve|Missing required parameter",
        "slove|the known ones are solve,",
        "solve RING --solver jmp|the known ones are naive, walk, jump-plain, jump",
        "solve RING --at=-1|out of range",
        "solve RING --at 1.5|has a fraction",
        "solve RING --start 1|is not a cell",
        "solve ../examples/ring.txt --start 1,1|--events FILE is missing",
        "bench --problem golf|golf"
      })
  void badUsageMeansStatusTwo(String command, String message) {
    Run.assertRefused(command.replace("RING", RING), message);
  }

  @Test
  void verboseShowsTheStackTrace() {
    assertThat(Run.of("solve", "absent.json", "--verbose").err()).contains("\tat org.tiltyard");
  }

  @ParameterizedTest
  @CsvSource({"No space left on device, 3", "Broken pipe, 0"})
  void aFailedWriteIsNoticed(String cause, int status) {
    OutputStream broken =
        new ByteArrayOutputStream() {
          @Override
          public void flush() throws IOException {
            throw new IOException(cause);
          }
        };
    Terminal terminal =
        new Terminal(InputStream.nullInputStream(), broken, OutputStream.nullOutputStream(), false);

    assertThat(TiltyardCommand.run(terminal, "solve", RING)).isEqualTo(status);
  }
}
