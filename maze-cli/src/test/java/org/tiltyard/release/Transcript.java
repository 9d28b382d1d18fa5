package org.tiltyard.release;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertAll;

import com.google.common.collect.Iterables;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.StringJoiner;

/** A file of requests, each on a line that begins with {@code >} above the facts of its reply. */
final class Transcript {
  private static final String PROMPT = "> ";

  /** Whatever answers the requests. */
  interface Responder {
    List<String> factsOf(String request) throws IOException, InterruptedException;
  }

  private record Exchange(String request, List<String> facts) {}

  private final Path file;
  private final List<Exchange> exchanges = new ArrayList<>();

  Transcript(Path file) throws IOException {
    this.file = file;
    for (String line : Files.readAllLines(file)) {
      if (line.startsWith(PROMPT)) {
        exchanges.add(new Exchange(line.substring(PROMPT.length()), new ArrayList<>()));
      } else if (!line.isEmpty()) {
        Iterables.getLast(exchanges).facts().add(line);
      }
    }
  }

  /** Makes the requests again, in order, and reports every reply that has lost a fact. */
  void assertKeptBy(Responder responder) {
    assertThat(exchanges).isNotEmpty();
    assertAll(
        exchanges.stream()
            .map(
                each ->
                    () ->
                        Facts.assertKept(
                            each.request(), each.facts(), responder.factsOf(each.request()))));
  }

  /** Keeps the requests, and replaces the facts with those of today's replies. */
  void record(Responder responder) throws IOException, InterruptedException {
    StringJoiner text = new StringJoiner("\n");
    for (Exchange each : exchanges) {
      String facts = String.join("\n", responder.factsOf(each.request()));
      text.add(PROMPT + each.request() + "\n" + facts + "\n");
    }
    Files.writeString(file, text.toString());
  }
}
