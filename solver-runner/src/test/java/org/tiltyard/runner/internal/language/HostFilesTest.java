package org.tiltyard.runner.internal.language;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class HostFilesTest {
  /** The Node that runs the other tests is usually newer, and would not notice. */
  @Test
  void theNodeHostHasNoOperatorThatGradescopesNode12Lacks(@TempDir Path folder) throws IOException {
    String code = Files.readString(HostFiles.copy(folder, "host.mjs")).replaceAll("//.*", "");

    assertThat(code).doesNotContain("??", "?.", "||=", "&&=");
  }
}
