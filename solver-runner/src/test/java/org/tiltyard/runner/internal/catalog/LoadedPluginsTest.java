package org.tiltyard.runner.internal.catalog;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.tiltyard.api.ProblemKind;
import org.tiltyard.api.TiltSolver;
import org.tiltyard.api.internal.PathContents;

class LoadedPluginsTest {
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
    assertThat(new PathContents(project).isBuilt()).isTrue();

    Files.setLastModifiedTime(source, FileTime.fromMillis(3_000_000));
    assertThat(
            new LoadedPlugins(List.of(project), ProblemKind.TILT)
                .solvers()
                .get(TiltSolver.class, "each-event")
                .name())
        .isEqualTo("each-event");
  }
}
