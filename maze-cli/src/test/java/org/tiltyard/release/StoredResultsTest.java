package org.tiltyard.release;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.io.TempDir;

/** The {@code results.json} of a release's {@code bench} still opens with every row and figure. */
class StoredResultsTest {
  private static final List<String> RUNS =
      List.of("results/tilt", "results/route", "results/chase");

  @EachRelease
  void aReportIsMadeAgainWithEveryFigure(Release release, @TempDir Path folder) throws IOException {
    Release copy = release.copyTo(folder);
    for (String run : RUNS) {
      String json = run + "/results.json";
      String csv = run + "/results.csv";
      Set<String> stored = Json.values(Json.read(release.file(json)));

      String printed = copy.run("bench --json --from ./" + json + " --out ./new/" + run).out();

      Facts.assertKept("bench --json", stored, Json.values(Json.parse(printed)));
      Facts.assertKept(json, stored, Json.values(Json.read(copy.file("new/" + json))));
      // These runs had one process, whose samples are all kept but support no interval.
      List<String> figures =
          Csv.facts(release.file(csv)).stream()
              .filter(fact -> !fact.matches("row \\d+, (low|high) = .*"))
              .toList();
      Facts.assertKept(csv, figures, Csv.facts(copy.file("new/" + csv)));
    }
  }

  @EachRelease
  void aBaselineIsComparedOnEveryHeadline(Release release, @TempDir Path folder)
      throws IOException {
    Release copy = release.copyTo(folder);
    for (String run : RUNS) {
      String json = run + "/results.json";

      String printed =
          copy.run("bench --from ./" + json + " --baseline ./" + json + " --out ./new").out();

      List<JsonNode> headlines = timedHeadlines(Json.read(release.file(json)));
      assertThat(headlines).isNotEmpty();
      for (JsonNode row : headlines) {
        // A run that is compared with itself cannot have changed.
        List<String> words =
            List.of(
                row.get("workload").asText(),
                row.get("mode").asText(),
                row.get("solver").asText(),
                "no clear change");
        assertThat(printed.lines())
            .as("a row with %s", words)
            .anyMatch(line -> words.stream().allMatch(line::contains));
      }
    }
  }

  /** Returns the measurements that have a time and are in no sweep. */
  private static List<JsonNode> timedHeadlines(JsonNode results) {
    List<JsonNode> titles =
        results
            .get("workloads")
            .valueStream()
            .filter(load -> load.get("axis").asText().isEmpty())
            .map(load -> load.get("title"))
            .toList();
    return results
        .get("measurements")
        .valueStream()
        .filter(row -> titles.contains(row.get("workload")) && !row.get("runs").isEmpty())
        .toList();
  }
}
