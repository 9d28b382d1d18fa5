package org.tiltyard.runner.internal.language;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.tiltyard.runner.internal.starter.Starter;

class HostFilesTest {
  /** The Node that runs the other tests is usually newer, and would not notice. */
  @Test
  void ourJavaScriptHasNoOperatorThatGradescopesNode12Lacks(@TempDir Path folder)
      throws IOException {
    String host = Files.readString(HostFiles.copy(folder, "host.mjs"));
    String machineCheck = Files.readString(Starter.writeFinished(folder, Language.JAVASCRIPT));
    String code = (host + machineCheck).replaceAll("//.*", "");

    assertThat(code).doesNotContain("??", "?.", "||=", "&&=");
  }
}
