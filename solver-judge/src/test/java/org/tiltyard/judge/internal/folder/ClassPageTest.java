package org.tiltyard.judge.internal.folder;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ClassPageTest {
  private static final String ROSTER = "id,name\n11,Jane Doe\n12,John Roe\n13,Ann Poe\n";

  @Test
  void listsResubmissionsLateWorkAndSeveralSolvers(@TempDir Path folder) throws IOException {
    MadeUpClass graded = new MadeUpClass(folder);
    graded.grade(
        ROSTER,
        null,
        "doejane_11_9001_bfs.py",
        "doejane_11_9002_astar.py",
        "doejane_11_9101_bfs-1.py",
        "roejohn_LATE_12_9003_a.py",
        "poeann_13_9004_two.py");

    assertThat(graded.lines("gradebook.csv").get(0)).endsWith(",late");
    assertThat(graded.lines("gradebook.csv"))
        .hasSize(4)
        .anyMatch(
            row ->
                row.startsWith("11,")
                    && row.contains("doejane_11_9002_astar.py + doejane_11_9101_bfs-1.py")
                    && row.endsWith(","))
        .anyMatch(row -> row.startsWith("12,") && row.endsWith(",yes"));
    assertThat(graded.looks()).contains("resubmitted", "<td>late", "the best of 2 solvers");
  }
}
