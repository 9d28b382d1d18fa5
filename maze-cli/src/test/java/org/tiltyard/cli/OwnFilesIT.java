package org.tiltyard.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The user's own files as the whole experiment. */
class OwnFilesIT {
  @TempDir Path folder;

  private String file(String name, String text) throws IOException {
    return Files.writeString(folder.resolve(name), text).toString();
  }

  private String corridor(String name, int length) throws IOException {
    return file(
        name,
        "{\"maze\": [\"%s\"], \"start\": [0, 0], \"events\": [[0, \"right\"]], \"end_time\": 999}"
            .formatted(".".repeat(length)));
  }

  @Test
  void theFilesOfAPatternAreWorkloadsAndCodeIsASolver() throws IOException {
    Run run =
        Run.of(
            "bench",
            "--count",
            "--solver=each-event",
            "--out=" + folder.resolve("out"),
            "--workload",
            corridor("a.json", 400),
            corridor("b.json", 100),
            file("notes.txt", "See the handout."),
            "../examples/solvers/EachEvent.java");

    assertThat(run.status()).as(run.err()).isZero();
    assertThat(run.err()).containsPattern("left out .*notes.txt");
    assertThat(run.out())
        .contains("on all 2 files", "each-event by maze side", "A file was left out")
        .containsPattern("bursts +(\\d+)/\\1 +maze side 100; events 10,000")
        .doesNotContain("open board", "5% walls");
    assertThat(Files.readAllLines(folder.resolve("out/measurements.csv")))
        .filteredOn(row -> row.contains(",operations,"))
        .zipSatisfy(List.of("b.json", "a.json"), (row, name) -> assertThat(row).contains(name));
  }

  @Test
  void aSolutionIsComparedThoughItIsNotNamedButAPluginIsNot() throws IOException {
    Run run =
        Run.of(
            "bench",
            "--count",
            "../examples/solvers/EachEvent.java",
            "--plugins=../examples/solvers/EachSecond.java",
            "--solver=jump",
            "--out=" + folder.resolve("out"),
            "--workload=" + corridor("a.json", 100));

    assertThat(run.status()).as(run.err()).isZero();
    assertThat(run.out()).contains("each-event", "jump").doesNotContain("each-second", "naive");
  }

  @Test
  void aStoredRunKeepsItsAuthorAndIsNotFiltered() throws IOException {
    String out = "--out=" + folder.resolve("out");
    String from = "--from=" + folder.resolve("out/results.json");
    Run.of("bench", "--count", "--solver=jump,walk", "--author=Ada", out, corridor("a.json", 100));

    assertThat(Run.of("bench", from, out, "--title=Lab 3").out()).contains("Lab 3", "By Ada");
    assertThat(Run.of("bench", from, out, "--solver=jump").err()).contains("leave out the solvers");
  }

  @Test
  void aProblemFileInPlaceOfASolutionIsAWorkload() {
    Run run = Run.of("bench", "--count", "--out=" + folder.resolve("out"), "../examples/ice.txt");

    assertThat(run.status()).isEqualTo(2);
    assertThat(run.err()).contains("add --problem route");
  }

  @Test
  void eachTableOfPlannersHasItsFilesName() {
    assertThat(
            Run.of("plan", "../examples/ice.txt", "../examples/ice-hard.txt", "--solver=bfs,dfs")
                .out())
        .containsPattern("(?s)ice.txt:\\R.*bfs.*ice-hard.txt:\\R.*bfs");
  }
}
