package org.tiltyard.release;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.base.Splitter;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.tiltyard.cli.Run;

/** A folder of files that one release wrote. */
record Release(Path folder) {
  static Release numbered(int number) {
    return new Release(Path.of("src", "test", "resources", "release-" + number));
  }

  /** Returns the releases, oldest first. */
  static List<Release> all() {
    return Stream.iterate(1, number -> number + 1)
        .map(Release::numbered)
        .takeWhile(release -> Files.isDirectory(release.folder))
        .toList();
  }

  Path file(String name) {
    return folder.resolve(name);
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

  /**
   * Runs a command that must succeed. Spaces separate its arguments, and {@code ./} means this
   * folder.
   */
  Run run(String command) {
    Run run =
        Run.of(
            Splitter.on(' ')
                .splitToStream(command)
                .map(word -> word.startsWith("./") ? file(word.substring(2)).toString() : word)
                .toArray(String[]::new));
    assertThat(run.status()).as("%s%n%s", command, run.err()).isZero();
    return run;
  }
}
