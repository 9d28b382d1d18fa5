package org.tiltyard.compare.internal.experiment;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.tiltyard.api.ProblemKind;
import org.tiltyard.bench.internal.workload.WorkloadFile;
import org.tiltyard.model.RouteRules;

class ProblemFilesTest {
  @TempDir Path folder;

  private Path tilt(String name, int side, int events, long endTime) throws IOException {
    String maze = String.join(",", Collections.nCopies(side, '"' + ".".repeat(side) + '"'));
    String timeline =
        IntStream.range(0, events).mapToObj(at -> "[" + at + ", \"right\"]").collect(joining(","));
    return Files.writeString(
        folder.resolve(name),
        "{\"maze\": [%s], \"start\": [0, 0], \"events\": [%s], \"end_time\": %s}"
            .formatted(maze, timeline, endTime));
  }

  private static BenchPlan plan(ProblemKind<?> problem, Optional<RouteRules> rules, Path... paths) {
    return BenchPlan.of(
        problem,
        new Experiment(true, false, List.of(paths), List.of(), List.of(), rules),
        1,
        Profilers.NONE);
  }

  private static BenchPlan plan(Path... paths) {
    return plan(ProblemKind.TILT, Optional.empty(), paths);
  }

  @Test
  void aFolderOrAPatternGivesItsFilesAloneInTheOrderOfTheirSizes() throws IOException {
    Path large = tilt("a.json", 3, 40, 401);
    Path small = tilt("b, 1+1%.json", 3, 10, 100);
    Path middle = tilt("c.json", 3, 20, 200);
    Files.writeString(folder.resolve(".DS_Store"), "?");

    for (BenchPlan plan : List.of(plan(folder), plan(folder.resolve("*.json"), large))) {
      assertThat(plan.workloads())
          .extracting(load -> WorkloadFile.pathIn(load.name()).orElseThrow(), Workload::size)
          .containsExactly(tuple(small, 10.0), tuple(middle, 20.0), tuple(large, 40.0));
      assertThat(plan.workloads())
          .allMatch(load -> load.axis().equals("events") && !load.name().matches(".*[ ,].*"))
          .allMatch(load -> load.shape().endsWith("also differ in end time"));
      assertThat(plan.unread()).isEmpty();
    }
  }

  @Test
  void aRoutesFileIsDescribedWithItsRules() throws IOException {
    Files.writeString(folder.resolve("a.txt"), "S.\n.G\n");
    Files.writeString(
        folder.resolve("b.json"),
        """
        {"maze": ["..", ".."], "start": [0, 0], "goals": [[1, 1]], "moves": "steer", "minimize": "cells"}
        """);

    assertThat(plan(ProblemKind.ROUTE, Optional.empty(), folder).workloads())
        .extracting(Workload::description)
        .containsExactly(
            "maze side 2; roll, pass, fewest tilts", "maze side 2; steer, fewest cells");
  }

  @Test
  void theAxisIsTheSizeThatGrows() throws IOException {
    Path base = tilt("base.json", 4, 4, 100);

    assertThat(plan(base, tilt("side.json", 8, 5, 100)).workloads().get(0).axis())
        .isEqualTo("maze side");
    assertThat(plan(base, tilt("time.json", 7, 4, 1000000)).workloads().get(0).axis())
        .isEqualTo("end time");
    assertThat(plan(base, tilt("alike.json", 5, 4, 100)).workloads().get(0).axis()).isEmpty();
    assertThat(plan(base, tilt("none.json", 4, 0, 100), tilt("more.json", 4, 8, 100)).workloads())
        .extracting(Workload::axis)
        .containsExactly("", "events", "events");
  }

  @Test
  void aFileThatCannotBeReadIsNamedAndCostsOnlyItself() throws IOException {
    tilt("good.json", 3, 1, 9);
    Files.writeString(folder.resolve("cut.json"), "{\"maze\": [");
    Files.writeString(folder.resolve("empty.json"), "");
    Files.createDirectory(folder.resolve("inner"));

    BenchPlan plan = plan(folder, folder.resolve("missing[.json"));

    assertThat(plan.workloads()).hasSize(1);
    assertThat(plan.unread())
        .zipSatisfy(
            List.of("cut.json", "empty.json", "inner", "missing[.json"),
            (why, name) -> assertThat(why).contains(name));
  }

  @Test
  void aNoteThatManyFilesShareIsGivenOnce() throws IOException {
    for (String name : List.of("a.txt", "b.txt", "c.txt")) {
      Files.writeString(folder.resolve(name), "S.0\n.0.\n..F\n");
    }
    Files.writeString(folder.resolve("other.txt"), "S.0\n.0.\n..G\n");

    assertThat(plan(ProblemKind.ROUTE, Optional.empty(), folder).notes())
        .zipSatisfy(
            List.of("a.txt and 2 more files: read with \"0\" as wall", "other.txt: read with"),
            (note, part) -> assertThat(note).contains(part));
  }

  @Test
  void noReasonSuggestsAnOptionThatOnlyOtherCommandsHave() throws IOException {
    tilt("good.json", 3, 1, 9);
    Files.writeString(folder.resolve("README.md"), "# Lab 2\n\nRun them all.\n");
    Files.writeString(folder.resolve("ice.txt"), "S..\n.0.\n..F\n");
    Files.writeString(folder.resolve("no-start.txt"), "...\n.#.\n..G\n");
    Files.writeString(folder.resolve("odd.txt"), "Sab\nbaa\nabG\n");

    assertThat(plan(folder).unread()).hasSize(4).noneMatch(why -> why.contains(" --"));
    assertThat(plan(ProblemKind.ROUTE, Optional.empty(), folder).unread())
        .noneMatch(why -> why.contains(" --"))
        .anyMatch(why -> why.matches(".*odd.txt.*role is unknown.*tiltyard convert.*"));
  }

  @Test
  void filesOfAnotherProblemOrUnderOtherRulesAreRefusedWithTheFix() throws IOException {
    Path puzzle = Files.writeString(folder.resolve("ice.txt"), "S..\n.0.\n..F\n");

    assertThatThrownBy(() -> plan(puzzle))
        .hasMessageContainingAll("add --problem", "route", "ice.txt");
    assertThatThrownBy(() -> plan(ProblemKind.ROUTE, Optional.of(RouteRules.USUAL), puzzle))
        .hasMessageContaining("under its own rules");
    assertThat(plan(ProblemKind.CHASE, Optional.empty(), Path.of("../examples/pony.txt"), puzzle))
        .satisfies(plan -> assertThat(plan.unread()).singleElement().asString().contains("ice.txt"))
        .satisfies(plan -> assertThat(plan.workloads().get(0).methods()).containsExactly("turn"));
  }
}
