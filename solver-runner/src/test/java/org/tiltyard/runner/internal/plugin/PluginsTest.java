package org.tiltyard.runner.internal.plugin;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.tiltyard.api.Solvers;
import org.tiltyard.api.TiltSolver;

class PluginsTest {
  @TempDir Path project;

  @Test
  void aProjectStandsForItsClassesOnlyUntilASourceChanges() throws IOException {
    Files.createFile(project.resolve("pom.xml"));
    Path source =
        Files.copy(
            Path.of("../examples/solvers/EachEvent.java"),
            Files.createDirectories(project.resolve("src/main/java")).resolve("EachEvent.java"));
    Path built =
        Files.createFile(
            Files.createDirectories(project.resolve("target/classes")).resolve("Old.class"));
    Files.setLastModifiedTime(built, FileTime.fromMillis(2_000_000));

    Files.setLastModifiedTime(source, FileTime.fromMillis(1_000_000));
    assertThat(Plugins.build(List.of(project)).paths()).containsExactly(project);

    Files.setLastModifiedTime(source, FileTime.fromMillis(3_000_000));
    assertThat(
            Solvers.load(Plugins.build(List.of(project)).paths())
                .get(TiltSolver.class, "each-event")
                .name())
        .isEqualTo("each-event");
  }
}
