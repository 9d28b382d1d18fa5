package org.tiltyard.compare.internal.report;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.PropertyNamingStrategies;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.google.common.base.Splitter;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.tiltyard.compare.internal.cost.Formula;
import org.tiltyard.compare.internal.results.Results;
import org.tiltyard.compare.internal.results.ResultsFile;
import org.tiltyard.io.internal.output.Inputs;
import org.tiltyard.io.internal.output.OutputFolder;

/** Reports on counts that are made up, so that each right figure is known. */
class CountedReportTest {
  private static final List<Integer> SIZES = List.of(600, 1700, 4600, 9200);

  @TempDir Path folder;

  private final ObjectMapper mapper = new ObjectMapper();
  private ObjectNode run;

  /** This is version 2, which has no groups and no unread files. */
  @BeforeEach
  void startWithFourFiles() throws IOException {
    run =
        (ObjectNode)
            mapper.readTree(
                """
                {"format_version": 2, "problem": "tilt", "complete": true,
                 "setting": {"date": "", "effort": "quick", "seed": 1, "jdk": "", "flags": [], "machine": ""},
                 "solvers": [], "workloads": [], "measurements": [], "floor": [], "tournament": []}
                """);
    for (int size : SIZES) {
      addFile("e" + size, size);
    }
  }

  private void addFile(String title, int size) {
    run.withArray("workloads")
        .addPOJO(
            new Results.WorkloadInfo(
                title, "", "events", size, Results.OWN_FILES, true, List.of()));
  }

  private ObjectNode addSolver(String name, double... operations) {
    for (int at = 0; at < operations.length; at++) {
      addCount("e" + SIZES.get(at), name, operations[at]);
    }
    return run.withArray("solvers")
        .addObject()
        .put("name", name)
        .put("verdict", "AC")
        .put("detail", "")
        .put("own", true)
        .put("language", name.endsWith(".py") ? "python" : "java");
  }

  private ObjectNode addCount(String file, String solver, double operations) {
    ObjectNode count = run.withArray("counts").addObject();
    count
        .putObject("repeat")
        .put("allocated_bytes", 48)
        .put("peak_bytes", file.equals("e9200") ? 5000 : 0)
        .put("first_operations", 1)
        .put("repeated_operations", 1)
        .put("keeps_state", false);
    return count
        .put("workload", file)
        .put("solver", solver)
        .put("operations", operations)
        .put("expanded", 7)
        .put("cost_ratio", 1)
        .put("note", "");
  }

  private Results results() throws IOException {
    return ResultsFile.read(Files.writeString(folder.resolve("in.json"), run.toString()));
  }

  /** Writes the files, and returns the terminal's text on one line. */
  private String report(Results results) throws IOException {
    BenchReport report = new BenchReport(results, Optional.empty(), "", "");
    new OutputFolder(folder, List.of(), Inputs.NONE, line -> {}).update(report::writeTo);
    return String.join(" ", report.toText()).replaceAll(" +", " ");
  }

  @Test
  void filesThatGrowGetADoublingTableAndAChart() throws IOException {
    addSolver("square", SIZES.stream().mapToDouble(size -> size * size).toArray());

    assertThat(report(results()))
        .contains(
            "on all 4 files", "E operations ratio exponent 600 360,000 1,700 2,890,000 8.03 2.00")
        .contains("9,200 84,640,000 4.00 2.00")
        .doesNotContain("O(", "An earlier release");
    assertThat(folder.resolve("charts/events-files-cold-operations.svg")).exists();
  }

  @Test
  void filesOfOneSizeShareARowAndCloseSizesGetNoExponent() throws IOException {
    addFile("twin", 600);
    addFile("near", 9300);
    addSolver("mine", 100, 200, 300, 400);
    addCount("twin", "mine", 400);
    addCount("near", "mine", 800);

    assertThat(report(results()))
        .contains(
            "600 2 200 1,700 1 200 1.00 0.00", "9,300 1 800 2.00 Operations", "mine about E^0.8");
  }

  @Test
  void aFallingCostHasANegativeSlopeAndOneMeasurablePeakHasNone() throws IOException {
    addSolver("falling", SIZES.stream().mapToDouble(size -> 1e8 / size).toArray());

    assertThat(report(results())).contains("solver count falling about E^-1.0 ");
    assertThat(SweepGrowth.toCsv(results()))
        .contains("operations,-1.00,,0.50")
        .doesNotContain("memory");
  }

  @ParameterizedTest
  @CsvSource({"0,1.00", "1,1.00", "2,", "3,"})
  void aPeaksSlopeComesOnlyFromTheSizesAfterTheLastTinyPeak(int tiny, String slope)
      throws IOException {
    addSolver("mine", 1, 2, 3, 4);
    for (int at = 0; at < SIZES.size(); at++) {
      int peak = at < tiny ? 68_000 : at == tiny ? 288 : 10 * SIZES.get(at);
      ((ObjectNode) run.at("/counts/" + at + "/repeat")).put("peak_bytes", peak);
    }

    assertThat(SweepGrowth.toCsv(results()).lines().filter(row -> row.contains(",memory,")))
        .map(row -> Splitter.on(',').splitToList(row).get(3))
        .isEqualTo(slope == null ? List.of() : List.of(slope));
  }

  @Test
  void anExactPeakHasChangedBySmallAmountsToo() throws IOException {
    addSolver("mine.py", 1, 2, 3, 4);
    Results before = results();
    ((ObjectNode) run.at("/counts/3/repeat")).put("peak_bytes", 8000);

    assertThat(new BenchReport(results(), Optional.of(before), "", "").toText())
        .filteredOn(line -> line.contains("e9200, peak bytes"))
        .singleElement()
        .matches(line -> line.contains("more, 1.60x"));
  }

  @Test
  void aSampledPeakHasChangedOnlyBeyondWhatSamplingExplains() throws IOException {
    addSolver("mine", 1, 2, 3, 4);
    Results before = results();

    for (int peak : List.of(8000, 50_000)) {
      ((ObjectNode) run.at("/counts/3/repeat")).put("peak_bytes", peak);
      assertThat(new BenchReport(results(), Optional.of(before), "", "").toText())
          .filteredOn(line -> line.contains("e9200, peak bytes"))
          .singleElement()
          .matches(line -> line.contains(peak == 8000 ? "no clear change" : "more, 10.0x"));
    }
  }

  @Test
  void aFormulaOrItsLackStandsBesideWhatWasMeasured() throws IOException {
    Formula square = new Formula(List.of(new Formula.Part("E^2", 1, "", "", "O(n^2)")), "");
    Formula unsure = Formula.undecided("no formula fits");
    addSolver("hidden", 1000, 1000, 1000, 1000);
    addSolver("odd", 600, 1700, 4600, 9200);
    run.withArray("growth")
        .add(storedAs(new Results.Growth("hidden", "events", Results.OWN_FILES, square, square)))
        .add(storedAs(new Results.Growth("odd", "events", Results.OWN_FILES, unsure, unsure)));

    assertThat(report(results()))
        .contains("hidden O(E^2) about E^0.0 O(E^2)")
        .containsPattern("odd undecided about E\\^1.0 no formula fits");
  }

  private static ObjectNode storedAs(Object value) {
    return new ObjectMapper()
        .setPropertyNamingStrategy(PropertyNamingStrategies.SNAKE_CASE)
        .valueToTree(value);
  }

  @Test
  void aCrossingLiesBetweenTwoSamples() throws IOException {
    addSolver("walker", 600, 1700, 4600, 9200);
    addSolver("table", 2100, 2100, 2100, 2100);

    assertThat(report(results()))
        .contains(
            "walker and table cross where E is between 1,700 and 4,600. At 9,200, table costs"
                + " less.");
  }

  @Test
  void aCrossingSaysWhenTiesWidenIt() throws IOException {
    addSolver("walker", 600, 2080, 2120, 9200);
    addSolver("table", 2100, 2100, 2100, 2100);

    assertThat(report(results()))
        .contains("between 600 and 9,200 (the sizes between those are ties).");
  }

  @Test
  void aGrowthSaysWhereItsFiguresEnd() throws IOException {
    addSolver("short", 600, 1700, 4600);
    addSolver("whole", 600, 1700, 4600, 9200);
    ((ObjectNode) run.withArray("counts").get(6)).remove("repeat");

    assertThat(report(results()))
        .contains("short about E^1.0 up to 4,600", "the costliest calls have no figure")
        .doesNotContain("up to 9,200");
  }

  @Test
  void costsWithinAFewPercentTieAndNeverCross() throws IOException {
    addSolver("a", 1000, 1010, 1000, 1010);
    addSolver("b", 1010, 1000, 1010, 1001);
    addSolver("c", 1040, 1040, 1040, 1040);
    addSolver("d", 1080, 1080, 1080, 1080);

    assertThat(report(results()))
        .contains("a 1 (tie) AC", "b 1 (tie) AC", "c 1 (tie) AC", "d 4 AC")
        .doesNotContain("cross");
  }

  @Test
  void linesOfPythonRankOnlyWhereTheyGrowAsTheWholeCostDoes() throws IOException {
    addSolver("list.py", 1, 2, 300, 400);
    addSolver("set.py", 10, 20, 30, 40);
    addSolver("unknown.py", 1, 2, 3, 4);
    addProfile("list.py", "S^4");
    addProfile("set.py", "S^2");

    assertThat(report(results()))
        .contains(
            "set.py 1 in Python",
            "list.py AC not ranked, since its lines miss the work inside built-ins, with which its"
                + " cost is O(S^4) on generated mazes",
            "unknown.py AC not ranked, since its lines may miss work inside built-ins")
        .doesNotContain("cross");
  }

  private void addProfile(String solver, String work) throws IOException {
    String formula =
        """
        {"parts": [{"term": "%s", "constant": 1, "place": "", "shape": "", "growth_class": ""}],
         "error": 0, "doubt": ""}
        """;
    String profile =
        """
        {"solver": "%s", "language": "python", "rules": "", "work": %s, "counted": %3$s,
         "peak_bytes": %3$s, "allocated_bytes": %3$s, "call_depth": %3$s, "range": "",
         "example": {"problem": "", "operations": 1, "allocated_bytes": 1, "peak_bytes": 1,
                     "call_depth": 1, "keeps_state": false, "repeated_operations": 1},
         "lines": [], "memory": [], "remark": ""}
        """;
    run.withArray("profiles")
        .add(
            mapper.readTree(
                profile.formatted(solver, formula.formatted(work), formula.formatted("S^2"))));
  }

  @Test
  void everyFigureIsInTheTablesOfData() throws IOException {
    addSolver("mine", 123456789.5);
    run.withArray("measurements")
        .addPOJO(new Results.Measurement("e1700", "mine", "cold", List.of(List.of(2.5)), 0, ""));
    report(results());

    assertThat(Files.readAllLines(folder.resolve("measurements.csv")))
        .containsExactly(
            "solver,workload,size,measure,value,unit,axis,mode,low,high",
            "mine,e600,600,operations,123456789.5,operations,events,,,",
            "mine,e600,600,expanded,7,states,events,,,",
            "mine,e600,600,peak_bytes,0,bytes,events,,,",
            "mine,e600,600,allocated_bytes,48,bytes,events,,,",
            "mine,e1700,1700,time,2.5,microseconds,events,cold,,");
    assertThat(folder.resolve("results.csv"))
        .content(UTF_8)
        .contains("e600,mine,,,,,,,,123456789.5,,7,48,0");
  }

  @Test
  void onlyATimeFromJmhHasItsBytes() throws IOException {
    addSolver("Mine.java");
    addSolver("mine.py");
    List<List<Double>> runs = List.of(List.of(2.5));
    run.withArray("measurements")
        .addPOJO(new Results.Measurement("e600", "Mine.java", "cold", runs, 0, ""))
        .addPOJO(new Results.Measurement("e600", "mine.py", "cold", runs, 0, "not JMH"));

    assertThat(ResultsCsv.of(results()))
        .contains("Mine.java,cold,2.500,,,0,", "mine.py,cold,2.500,,,,");
  }

  @Test
  void theReportShowsTheGroupsAndUnitsAndWholeRemarksAndDrawsNoZero() throws IOException {
    String name = "a-solver-with-a-very-long-name";
    String remark = "it threw an error whose explanation ".repeat(4) + "ends here";
    addFile("huge", 20000);
    addCount("huge", name, 0).put("note", remark);
    addSolver(name, 1, 2, 3, 4)
        .withArray("groups")
        .addPOJO(new Results.Group("walls", 25, 0, 25, "maze side 7"));

    assertThat(report(results()))
        .contains("walls 25/25 maze side 7", "e600 under 1 KB", "e9200 5.00 KB", remark);
    assertThat(Sweep.allOf(results()).get(0).chart(Measure.MEMORY).orElseThrow().lines())
        .singleElement()
        .matches(line -> line.name().equals(name) && line.points().size() == 1);
  }

  @Test
  void namesStayTextInLatex() throws IOException {
    addSolver("[a]_%&#$\\x{~}--^", 1, 2, 3, 4);
    report(results());

    String name =
        "{[}a{]}\\_\\%\\&\\#\\$\\textbackslash{}x\\{\\textasciitilde{}\\}-{}-\\textasciicircum{}";
    assertThat(folder.resolve("report.tex"))
        .content(UTF_8)
        .contains(
            "\\midrule\n" + name + " & 1 & AC",
            "\\addlegendentry{" + name + "}",
            "(600.000, 1.00000)")
        .doesNotContain("\\x");
  }
}
