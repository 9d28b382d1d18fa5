package org.tiltyard.release;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.base.Splitter;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.tiltyard.cli.Entrance;

/** The folder that holds what one release offered and wrote. */
record Release(Path folder) {
  static final Path RESOURCES = Path.of("src", "test", "resources");

  /** Returns the releases, oldest first. */
  static List<Release> all() {
    List<Release> releases = new ArrayList<>();
    for (int number = 1; Files.isDirectory(RESOURCES.resolve("release-" + number)); number++) {
      releases.add(new Release(RESOURCES.resolve("release-" + number)));
    }
    return releases;
  }

  Path file(String name) {
    return folder.resolve(name);
  }

  List<String> lines(String name) throws IOException {
    return Files.readAllLines(file(name));
  }

  /** Returns a copy in that empty folder, so that no command writes into the original. */
  Release copyTo(Path target) throws IOException {
    try (Stream<Path> paths = Files.walk(folder)) {
      for (Path path : paths.skip(1).toList()) {
        Files.copy(path, target.resolve(folder.relativize(path)));
      }
    }
    return new Release(target);
  }

  /** Runs a command with spaces between its arguments, in which {@code ./} means this folder. */
  Entrance.Outcome run(String command) {
    return Entrance.run(
        Splitter.on(' ')
            .splitToStream(command)
            .map(word -> word.startsWith("./") ? file(word.substring(2)).toString() : word)
            .toArray(String[]::new));
  }

  /** Runs a command that must end with an answer. */
  Entrance.Outcome answer(String command) {
    Entrance.Outcome outcome = run(command);
    assertThat(outcome.status()).as("%s%n%s", command, outcome.err()).isZero();
    return outcome;
  }
}
