package org.tiltyard.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import com.google.common.base.Splitter;
import com.google.common.collect.Iterables;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.tiltyard.cli.internal.terminal.Terminal;

/** One command, run in this process. */
public record Run(int status, String out, String err) {
  public static Run of(String... arguments) {
    return withInput("", arguments);
  }

  static Run withInput(String input, String... arguments) {
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    ByteArrayOutputStream err = new ByteArrayOutputStream();
    int status =
        TiltyardCommand.run(
            new Terminal(new ByteArrayInputStream(input.getBytes(UTF_8)), out, err, false),
            arguments);
    return new Run(status, out.toString(UTF_8), err.toString(UTF_8));
  }

  /** Runs a command, given with spaces between its arguments, that must end as bad input. */
  static void assertRefused(String command, String message) {
    Run run = of(Iterables.toArray(Splitter.on(' ').split(command), String.class));

    assertThat(run.status()).isEqualTo(2);
    assertThat(run.err()).contains(message).doesNotContain("\tat ");
    assertThat(run.out()).isEmpty();
  }

  static String example(String name) {
    return "../examples/" + name;
  }

  /** Returns a file of the outside test data, and skips the test where that is absent. */
  static Path data(String name) {
    Path file = Path.of(System.getProperty("tiltyard.data", ""), name);
    assumeTrue(Files.exists(file), "the outside test data is absent: " + file);
    return file;
  }

  List<String> lines() {
    return out.lines().toList();
  }
}
