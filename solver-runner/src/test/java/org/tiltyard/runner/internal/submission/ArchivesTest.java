package org.tiltyard.runner.internal.submission;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.zip.GZIPOutputStream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.apache.commons.compress.archivers.tar.TarArchiveEntry;
import org.apache.commons.compress.archivers.tar.TarArchiveOutputStream;
import org.apache.commons.compress.archivers.tar.TarConstants;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.FieldSource;
import org.tiltyard.runner.internal.Fault;

class ArchivesTest {
  static final List<String> NAMES = List.of("work.zip", "work.tar", "work.tar.gz", "work.tgz");

  @TempDir Path folder;

  private Path pack(String name, String entry, int bytes) throws IOException {
    if (!name.endsWith(".zip")) {
      return tar(name, new TarArchiveEntry(entry), bytes);
    }
    try (ZipOutputStream out = new ZipOutputStream(Files.newOutputStream(folder.resolve(name)))) {
      out.putNextEntry(new ZipEntry(entry));
      out.write(new byte[bytes]);
    }
    return folder.resolve(name);
  }

  private Path tar(String name, TarArchiveEntry entry, int bytes) throws IOException {
    try (OutputStream file = Files.newOutputStream(folder.resolve(name));
        TarArchiveOutputStream out =
            new TarArchiveOutputStream(name.endsWith("gz") ? new GZIPOutputStream(file) : file)) {
      entry.setSize(bytes);
      out.putArchiveEntry(entry);
      out.write(new byte[bytes]);
      out.closeArchiveEntry();
    }
    return folder.resolve(name);
  }

  private void unpack(Path archive) throws IOException, Fault {
    Archives.unpack(archive, Files.createDirectories(folder.resolve("in")));
  }

  @ParameterizedTest
  @FieldSource("NAMES")
  void takesWindowsSeparators(String name) throws Exception {
    unpack(pack(name, "src\\Mine.java", 3));

    assertThat(folder.resolve("in/src/Mine.java")).hasSize(3);
  }

  @ParameterizedTest
  @FieldSource("NAMES")
  void staysInsideItsFolder(String name) {
    for (String entry : List.of("../out.txt", "..\\out.txt", "a/../../out.txt")) {
      assertThatThrownBy(() -> unpack(pack(name, entry, 1))).hasMessageContaining("leads outside");
      assertThat(folder.resolve("out.txt")).doesNotExist();
    }
  }

  @Test
  void stopsAtTheSizeLimit() throws IOException {
    for (String name : List.of("work.zip", "work.tgz")) {
      assertThatThrownBy(() -> unpack(pack(name, "big", 80 << 20))).hasMessageContaining("50 MB");
      assertThat(Files.size(folder.resolve("in/big"))).isLessThan(51 << 20);
    }
    assertThatThrownBy(() -> unpack(pack("work.tgz", ".git/big", 80 << 20)))
        .hasMessageContaining("50 MB");
  }

  @Test
  void makesNoLink() throws Exception {
    for (byte kind : new byte[] {TarConstants.LF_SYMLINK, TarConstants.LF_LINK}) {
      TarArchiveEntry link = new TarArchiveEntry("solution.py", kind);
      link.setLinkName("../work.tar");
      unpack(tar("work.tar", link, 0));

      assertThat(folder.resolve("in")).isEmptyDirectory();
    }
  }

  @ParameterizedTest
  @FieldSource("NAMES")
  void aDamagedArchiveIsCalledOne(String name) throws IOException {
    Path damaged = Files.writeString(folder.resolve(name), "no archive ".repeat(100));

    assertThatThrownBy(() -> unpack(damaged)).hasMessageContaining(name + " cannot be unpacked");
  }

  @ParameterizedTest
  @FieldSource("NAMES")
  void aSourceSavedAsTextInAnArchiveGetsItsName(String name) throws Exception {
    Sources sources =
        Sources.collect(
            List.of(pack(name, "./work/solution.py.txt", 3)),
            Files.createDirectory(folder.resolve("scratch")));

    assertThat(sources.files()).containsExactly(sources.folder().resolve("solution.py"));
  }
}
