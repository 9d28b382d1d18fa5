package org.tiltyard.release;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.google.common.base.Splitter;
import com.google.common.collect.Iterables;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.tiltyard.cli.Run;

/** A script that follows the manual finds each JSON field that the manual names. */
class DocumentedJsonIT {
  /** A field is given as a JSON pointer without its first slash. */
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          solve @ring-1.json --at 1 --count | position operations at/0/time at/0/position \
            allocated_bytes peak_bytes call_depth keeps_state
          solve @ring-1.json --explain      | stretches/0/begin stretches/0/end stretches/0/tilt \
            stretches/0/from stretches/0/to stretches/0/stop
          solve @ring-1.json --solver all   | agree solvers/0/name solvers/0/position solvers/0/seconds
          plan ROUTE                        | found tilts cells letters events end_time
          plan ROUTE --solver bfs --count   | operations expanded allocated_bytes peak_bytes call_depth
          plan ROUTE --solver bfs,astar --count | solvers/0/name solvers/0/found solvers/0/tilts \
            solvers/0/cells solvers/0/cost_ratio solvers/0/expanded solvers/0/operations solvers/0/right \
            solvers/0/allocated_bytes solvers/0/peak_bytes solvers/0/call_depth
          chase @pony.txt --seed 1          | result turns solver seed
          odds @pony.txt                    | win_chance sure_win sure_loss
          """)
  void aCommandPrintsItsFields(String command, String fields) throws IOException {
    String words =
        command.replace("ROUTE", "@ring.txt --start 1,1 --goal 3,3").replace("@", "../examples/")
            + " --json";

    assertHasFields(Run.of(Iterables.toArray(Splitter.on(' ').split(words), String.class)), fields);
  }

  @Test
  void checkPrintsItsFieldsForAWrongAnswer(@TempDir Path folder) throws IOException {
    Path wrong = Release.numbered(2).file("grading/tilt/submissions/1001.java");
    Path saved = folder.resolve("case.json");

    assertHasFields(
        Run.of("check", wrong.toString(), "--group=examples", "--save=" + saved, "--json"),
        "verdict solver seed explanation mistake notes counterexample/maze saved groups/0/name"
            + " groups/0/verdict groups/0/passed groups/0/cases groups/0/detail groups/0/printed");
  }

  private static void assertHasFields(Run run, String fields) throws IOException {
    JsonNode json = Json.parse(run.out());
    assertThat(Splitter.on(' ').omitEmptyStrings().split(fields))
        .filteredOn(field -> json.at("/" + field).isMissingNode())
        .as("the fields missing from %s%s", run.out(), run.err())
        .isEmpty();
  }
}
