package org.tiltyard.compare.internal.report;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import javax.xml.parsers.DocumentBuilderFactory;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.tiltyard.compare.internal.results.Results;
import org.tiltyard.compare.internal.results.ResultsFile;
import org.tiltyard.io.internal.output.Inputs;
import org.tiltyard.io.internal.output.OutputFolder;

class BenchReportTest {
  private static final String ODD = "=<b>&|\"x\"";

  /** As the first release wrote it. Every later one must open it. */
  private static final String VERSION_1 =
      """
      {"format_version": 1, "problem": "tilt", "complete": true,
       "setting": {"date": "2026-12-25T10:00:00Z", "effort": "quick", "seed": 1, "jdk": "17", "flags": [], "machine": "m"},
       "solvers": [{"name": "fast", "verdict": "AC", "detail": ""}, {"name": "twin", "verdict": "AC", "detail": ""},
                   {"name": "=<b>&|\\"x\\"", "verdict": "AC", "detail": ""}, {"name": "bad", "verdict": "WA", "detail": "walls"}],
       "workloads": [
        {"title": "open", "description": "", "axis": "", "size": 0, "shape": "open", "ranked": true, "picture": [".#"]},
        {"title": "n 1", "description": "", "axis": "events", "size": 10, "shape": "open", "ranked": false, "picture": []},
        {"title": "n 2", "description": "", "axis": "events", "size": 100, "shape": "open", "ranked": false, "picture": []}],
       "measurements": [
        {"workload": "open", "solver": "fast", "mode": "cold", "runs": [[9.9, 10, 10.1]], "bytes": 0, "note": ""},
        {"workload": "open", "solver": "twin", "mode": "cold", "runs": [[9.9, 10.1, 10.3]], "bytes": 0, "note": ""},
        {"workload": "open", "solver": "=<b>&|\\"x\\"", "mode": "cold", "runs": [[990, 1000, 1010]], "bytes": 24, "note": ""},
        {"workload": "n 1", "solver": "=<b>&|\\"x\\"", "mode": "cold", "runs": [[1, 2]], "bytes": 0, "note": ""},
        {"workload": "n 2", "solver": "=<b>&|\\"x\\"", "mode": "cold", "runs": [], "bytes": 0, "note": "not run: would take about 9 s"}],
       "floor": [[15, 25]], "tournament": []}
      """;

  /** The same samples, each from a process of its own. */
  private static final String THREE_PROCESSES =
      VERSION_1.replaceAll("\\[\\[([\\d.]+), ([\\d.]+), ([\\d.]+)]]", "[[$1], [$2], [$3]]");

  @TempDir Path folder;

  private Results read(String json) throws IOException {
    return ResultsFile.read(Files.writeString(folder.resolve("in.json"), json));
  }

  @Test
  void warnsOnlyWhenTheMachineWasKnownToBeBusy() throws IOException {
    for (String share : List.of("", ", \"processor_share\": 1.3", ", \"processor_share\": 0.4")) {
      Results results = read(VERSION_1.replace("\"m\"", "\"m\"" + share));

      assertThat(new BenchReport(results, Optional.empty(), "", "").toText())
          .filteredOn(line -> line.contains("The machine was busy"))
          .hasSize(share.endsWith("0.4") ? 1 : 0);
    }
  }

  @Test
  void ranksWithTiesFailuresAndNoise() throws IOException {
    List<String> lines = new BenchReport(read(THREE_PROCESSES), Optional.empty(), "", "").toText();

    assertThat(lines.stream().map(line -> line.strip().replaceAll(" +", " ")))
        .containsSequence(
            "fast 1 (tie) AC 10.0 us +-3%",
            "twin 1 (tie) AC 10.1 us +-5%",
            ODD + " 3 AC 1.00 ms +-3% takes 100x (97.8 to 102) as long as fast",
            "bad WA no time walls");
    assertThat(lines).anyMatch(line -> line.contains("The machine was noisy"));
  }

  @Test
  void namesStayTextInEveryFormat() throws Exception {
    Results results = read(VERSION_1);
    new OutputFolder(folder, List.of(), Inputs.NONE, line -> {})
        .update(
            new BenchReport(results, Optional.empty(), "<b>*Lab*\n1", "<script>[A](b)")::writeTo);

    assertThat(folder.resolve("report.html"))
        .content(UTF_8)
        .contains("<h1>&lt;b&gt;*Lab* 1</h1>", "By &lt;script&gt;", "A dash marks")
        .doesNotContain("<b>", "<script", "src=");
    assertThat(folder.resolve("results.md"))
        .content(UTF_8)
        .startsWith("# \\<b\\>\\*Lab\\* 1\n\nBy \\<script\\>\\[A\\](b)\n")
        .contains("=\\<b\\>\\&\\|", "](charts/events-open-cold.svg)");
    assertThat(folder.resolve("results.csv")).content(UTF_8).contains("\"'=<b>");
    assertThat(folder.resolve("growth.csv"))
        .content(UTF_8)
        .startsWith("solver,axis,measure,slope,class");
    assertThat(
            DocumentBuilderFactory.newInstance()
                .newDocumentBuilder()
                .parse(folder.resolve("charts/events-open-cold.svg").toFile())
                .getDocumentElement()
                .getTextContent())
        .contains(ODD);
    assertThat(
            ResultsFile.read(
                Files.writeString(folder.resolve("results.json"), ResultsFile.toJson(results))))
        .isEqualTo(results);
  }

  @Test
  void oneProcessGivesNoInterval() throws IOException {
    assertThat(new BenchReport(read(VERSION_1), Optional.empty(), "", "").toText())
        .anyMatch(line -> line.matches(" *fast +1 \\(tie\\) +AC +10.0 us *"))
        .anyMatch(line -> line.contains("within a factor of"))
        .noneMatch(line -> line.matches(".*(\\+-|5%).*"));
  }

  @Test
  void aTimeHasChangedOnlyBeyondTheDriftBetweenTheRuns() throws IOException {
    String halfAsFast = THREE_PROCESSES.replace("[990], [1000], [1010]", "[1980], [2000], [2020]");

    assertThat(changes(halfAsFast, THREE_PROCESSES))
        .contains("faster, 2.00x")
        .containsPattern("twin .* no clear change\n");
    assertThat(changes(halfAsFast.replace("[[15, 25]]", "[[30, 50]]"), THREE_PROCESSES))
        .doesNotContain("faster, ");
    assertThat(changes(VERSION_1.replace("990, 1000, 1010", "1349, 1350, 1351"), VERSION_1))
        .doesNotContain("faster, ");
  }

  private String changes(String before, String now) throws IOException {
    return String.join(
        "\n", new BenchReport(read(now), Optional.of(read(before)), "", "").toText());
  }

  @Test
  void theTotalsOfAnEarlierReleaseGetASlopeAndNoClass() throws IOException {
    ObjectNode old = (ObjectNode) new ObjectMapper().readTree(VERSION_1);
    for (int events = 1000; events <= 64_000; events *= 2) {
      old.withArray("workloads")
          .addPOJO(
              new Results.WorkloadInfo(
                  "e" + events, "", "events", events, "rooms", false, List.of()));
      old.withArray("counts")
          .addObject()
          .put("workload", "e" + events)
          .put("solver", "fast")
          .put("operations", 7 * events)
          .put("expanded", 0)
          .put("cost_ratio", 0)
          .put("note", "");
    }
    Results results = read(old.toString());

    assertThat(SweepGrowth.toCsv(results)).contains("fast,events,operations,1.00,,");
    assertThat(String.join("\n", new BenchReport(results, Optional.empty(), "", "").toText()))
        .contains("about E^1.0", "An earlier release stored these results")
        .doesNotContain("O(");
  }

  @Test
  void refusesOtherFiles() {
    assertThatThrownBy(() -> read("[]")).hasMessageContaining("is not the results.json");
    assertThatThrownBy(() -> read("{\"format_version\": 4}"))
        .hasMessageContaining("update Tiltyard");
    assertThatThrownBy(() -> read("{\"format_version\": 1}"))
        .hasMessageContaining("not a valid results.json");
  }

  @Test
  void bytesThatAreNoTextAreRefusedByName() throws IOException {
    Path file = Files.write(folder.resolve("odd.json"), new byte[] {0, 0, '{', 0});

    assertThatThrownBy(() -> ResultsFile.read(file))
        .hasMessageContaining("odd.json is not a valid results.json");
  }
}
