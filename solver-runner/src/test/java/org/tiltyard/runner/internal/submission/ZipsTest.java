package org.tiltyard.runner.internal.submission;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.tiltyard.runner.internal.Fault;

class ZipsTest {
  @TempDir Path folder;

  private void unpack(String entry, int bytes) throws IOException, Fault {
    Path zip = folder.resolve("work.zip");
    try (ZipOutputStream out = new ZipOutputStream(Files.newOutputStream(zip))) {
      out.putNextEntry(new ZipEntry(entry));
      out.write(new byte[bytes]);
    }
    Zips.unpack(zip, Files.createDirectories(folder.resolve("in")));
  }

  @Test
  void takesWindowsSeparators() throws Exception {
    unpack("src\\Mine.java", 3);

    assertThat(folder.resolve("in/src/Mine.java")).hasSize(3);
  }

  @ParameterizedTest
  @ValueSource(strings = {"../out.txt", "..\\out.txt", "a/../../out.txt"})
  void staysInsideItsFolder(String entry) {
    assertThatThrownBy(() -> unpack(entry, 1)).hasMessageContaining("leads outside");
    assertThat(folder.resolve("out.txt")).doesNotExist();
  }

  @Test
  void stopsAtTheSizeLimit() throws IOException {
    assertThatThrownBy(() -> unpack("big", 80 << 20)).hasMessageContaining("50 MB");
    assertThat(Files.size(folder.resolve("in/big"))).isLessThan(51 << 20);
  }
}
