package org.tiltyard.runner.internal.catalog;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.tiltyard.runner.internal.Fault;

class CompiledSolversTest {
  @TempDir Path folder;

  private CompiledSolvers cache() {
    return new CompiledSolvers(folder.resolve("cache"));
  }

  private Optional<Path> jarOf(String source) throws IOException, Fault {
    return cache().jarOf(Files.writeString(folder.resolve("Mine.java"), source));
  }

  @Test
  void anEditOfANeighbourChangesTheKey() throws IOException, Fault {
    Files.writeString(folder.resolve("Board.java"), "class Board {}");
    Optional<Path> before = jarOf("class Mine { Board board; }");
    Files.writeString(folder.resolve("Board.java"), "class Board { int rows; }");

    assertThat(jarOf("class Mine { Board board; }")).isPresent().isNotEqualTo(before);
  }

  @Test
  void aJarBelongsToTheSourcesContent() throws IOException, Fault {
    Optional<Path> first = jarOf("class Mine { int a; }");

    assertThat(first)
        .isPresent()
        .isNotEqualTo(jarOf("class Mine { int b; }"))
        .isEqualTo(jarOf("class Mine { int a; }"));
  }

  @Test
  void theOldestJarsAreDropped() throws IOException, Fault {
    Path classes = Files.createDirectory(folder.resolve("classes"));
    Files.writeString(classes.resolve("Mine.class"), "");
    List<Path> jars = new ArrayList<>();
    for (int count = 0; count <= CompiledSolvers.MAX_JARS; count++) {
      Path jar = jarOf("// " + count).orElseThrow();
      cache().store(classes, jar);
      Files.setLastModifiedTime(jar, FileTime.fromMillis(1000L * count));
      jars.add(jar);
    }

    assertThat(jars).filteredOn(jar -> !Files.exists(jar)).containsExactly(jars.get(0));
  }

  @Test
  void aFolderThatOthersCanWriteInIsNotUsed() throws IOException, Fault {
    assumeTrue(folder.getFileSystem().supportedFileAttributeViews().contains("posix"));
    assertThat(jarOf("")).isPresent();
    Files.setPosixFilePermissions(cache().folder(), PosixFilePermissions.fromString("rwxrwxrwx"));

    assertThat(jarOf("")).isEmpty();
  }
}
