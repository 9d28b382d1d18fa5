package org.tiltyard.io.internal.output;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

@DisabledOnOs(OS.WINDOWS)
class WholeFilesTest {
  @TempDir private Path folder;

  @ParameterizedTest
  @ValueSource(booleans = {true, false})
  void writesThroughLinks(boolean targetExists) throws IOException {
    Path target = Files.createDirectory(folder.resolve("real")).resolve("a.txt");
    if (targetExists) {
      Files.writeString(target, "old");
    }
    Files.createSymbolicLink(folder.resolve("inner"), Path.of("real/a.txt"));
    Path link = Files.createSymbolicLink(folder.resolve("outer"), Path.of("inner"));
    WholeFiles.write(link, "new");
    assertThat(link).isSymbolicLink();
    assertThat(target).hasContent("new");
  }

  @ParameterizedTest
  @ValueSource(strings = {"rw-------", "rwxr-x---"})
  void keepsTheMode(String mode) throws IOException {
    Path file =
        Files.setPosixFilePermissions(
            Files.writeString(folder.resolve("a"), "old"), PosixFilePermissions.fromString(mode));
    WholeFiles.write(file, "new");
    assertThat(file).hasContent("new");
    assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(file))).isEqualTo(mode);
  }

  @Test
  void aFailureLeavesTheOldFileBehindALink() throws IOException {
    Path file = Files.writeString(folder.resolve("a"), "old");
    Path link = Files.createSymbolicLink(folder.resolve("link"), file);
    assertThatThrownBy(
            () ->
                WholeFiles.write(
                    link,
                    out -> {
                      out.write('x');
                      throw new IOException("no space");
                    }))
        .hasMessageContaining("no space");
    assertThat(file).hasContent("old");
    assertThat(folder.toFile().list()).containsExactlyInAnyOrder("a", "link");
  }

  @Test
  void refusesALoopOfLinks() throws IOException {
    Path link = Files.createSymbolicLink(folder.resolve("a"), Path.of("a"));
    assertThatThrownBy(() -> WholeFiles.write(link, "")).hasMessageContaining("loop");
  }
}
