package org.tiltyard.release;

import static java.util.Objects.requireNonNull;

import com.google.common.reflect.ClassPath;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/**
 * Writes the four text pins of a new release. It runs only when it is asked for by name:
 *
 * <pre>
 * mvn -Dquick -pl maze-cli -am test -Dsurefire.failIfNoSpecifiedTests=false \
 *     -Dtest=ReleaseRecorder -Dtiltyard.release=release-2
 * </pre>
 */
class ReleaseRecorder {
  @Test
  void record(@TempDir Path folder) throws IOException, InterruptedException {
    String name = requireNonNull(System.getProperty("tiltyard.release"), "set -Dtiltyard.release");
    Release release = new Release(Release.RESOURCES.resolve(name));

    Files.write(release.file("signatures.txt"), signatures());
    Files.write(release.file("commands.txt"), Syntax.facts());
    new Transcript(release.file("json-output.txt"))
        .record(new JsonCommands(release.copyTo(folder)));
    try (Server server = new Server()) {
      new Transcript(release.file("routes.txt")).record(server);
    }
  }

  private static List<String> signatures() throws IOException {
    return ClassPath.from(ReleaseRecorder.class.getClassLoader()).getAllClasses().stream()
        .filter(info -> info.getName().startsWith("org.tiltyard."))
        .filter(info -> !info.url().getPath().contains("/maze-cli/target/test-classes/"))
        .map(ClassPath.ClassInfo::load)
        .filter(Signatures::isApi)
        .flatMap(type -> Signatures.of(type).stream())
        .sorted()
        .toList();
  }
}
