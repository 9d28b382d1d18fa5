package org.tiltyard.bench.internal.workload;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class WorkloadFileTest {
  @TempDir Path folder;

  @ParameterizedTest
  @CsvSource({
    "S010/0000/010G, rewrite the file with tiltyard convert --wall 0",
    "3 4/1 1/S.#./..../.#.G, give any cells as marks in the maze"
  })
  void aNoteAdvisesNoOptionThatABenchmarkLacks(String rows, String advice) throws IOException {
    Path file = Files.writeString(folder.resolve("maze.txt"), rows.replace('/', '\n'));
    ByteArrayOutputStream notes = new ByteArrayOutputStream();
    PrintStream err = System.err;

    System.setErr(new PrintStream(notes, true, UTF_8));
    try {
      assertThat(RouteWorkloads.problems(WorkloadFile.nameOf(file), 1)).hasSize(1);
    } finally {
      System.setErr(err);
    }

    assertThat(notes.toString(UTF_8)).contains(advice).doesNotContainPattern("(?<!convert) --");
  }
}
