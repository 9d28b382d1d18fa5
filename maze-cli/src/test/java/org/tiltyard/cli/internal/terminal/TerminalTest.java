package org.tiltyard.cli.internal.terminal;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.List;
import org.junit.jupiter.api.Test;

class TerminalTest {
  @Test
  void aLogGetsEachLineOfProgressOnce() {
    ByteArrayOutputStream log = new ByteArrayOutputStream();
    Terminal terminal =
        new Terminal(InputStream.nullInputStream(), OutputStream.nullOutputStream(), log, false);

    List.of("0%", "100%", "100%").forEach(terminal::tellProgress);

    assertThat(log.toString(UTF_8).lines()).containsExactly("0%", "100%");
  }
}
