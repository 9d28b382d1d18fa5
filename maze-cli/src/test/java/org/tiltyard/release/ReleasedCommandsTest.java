package org.tiltyard.release;

import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.io.TempDir;

/** A script that was written against a release's commands still runs, and finds its fields. */
class ReleasedCommandsTest {
  @EachRelease
  void everyCommandAndOptionIsStillThere(Release release) throws IOException {
    Facts.assertKept("the command line", release.lines("commands.txt"), Syntax.facts());
  }

  @EachRelease
  void everyJsonFieldKeepsItsType(Release release, @TempDir Path folder) throws IOException {
    new Transcript(release.file("json-output.txt"))
        .assertKeptBy(new JsonCommands(release.copyTo(folder)));
  }
}
