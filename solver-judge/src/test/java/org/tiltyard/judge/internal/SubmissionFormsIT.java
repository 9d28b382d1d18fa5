package org.tiltyard.judge.internal;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import com.google.common.collect.Lists;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.tiltyard.api.ProblemKind;
import org.tiltyard.judge.internal.assignment.AssignmentFile;
import org.tiltyard.judge.internal.assignment.Rubric;
import org.tiltyard.runner.internal.MachineFault;
import org.tiltyard.runner.internal.language.Language;
import org.tiltyard.runner.internal.sandbox.Runtimes;
import org.tiltyard.runner.internal.starter.Starter;

/** Right solvers as students really hand them in. */
class SubmissionFormsIT {
  private static final Judge EXAMPLES = Judging.of(ProblemKind.TILT, "examples");

  @TempDir Path folder;
  @TempDir Path scratch;

  private String right(Language language) throws IOException {
    assumeTrue(
        language == Language.JAVA
            || !Runtimes.onPath(language == Language.CPP ? "g++" : "python3").isEmpty());
    return Files.readString(Starter.writeFinished(scratch, language));
  }

  private Path write(String name, String text) throws IOException {
    Files.createDirectories(folder.resolve(name).getParent());
    return Files.writeString(folder.resolve(name), text);
  }

  private List<String> verdicts(Judge judge, Path... parts) throws IOException {
    return Lists.transform(judge.judge("it", List.of(parts)), Judging::text);
  }

  @Test
  void pythonFromAPracticeSiteWithADeclaredCodingAndARenamedHelper() throws IOException {
    Path helper =
        write(
            "Beta Two_8_assignsubmission_file_helper (1).py",
            right(Language.PYTHON).replace("ball_position", "walk"));
    String solution =
        """
        # -*- coding: latin-1 -*-
        import helper
        class Solution:
            def ball_position(self, maze: List[str], *rest) -> Optional[List[int]]:
                assert len("\u00E9") == 1 and pow(2, 3, 5) == 3 and heapq and defaultdict
                return helper.walk(list(deque(maze)), *rest)
        """;
    Path main =
        Files.writeString(
            folder.resolve("Beta Two_8_assignsubmission_file_solution.py"), solution, ISO_8859_1);

    assertThat(verdicts(EXAMPLES, helper, main))
        .singleElement()
        .asString()
        .startsWith("solution.py: AC");
  }

  @Test
  void aZipWithTwinsTestsARepositoryAndAnEnvironment() throws IOException {
    String source =
        right(Language.JAVA).replace("public class", "// import org.junit.Test;\npublic class");
    Map<String, String> entries = new LinkedHashMap<>();
    entries.put("work/MySolver.java", source);
    entries.put("work/MySolver (1).java", source);
    entries.put("work/old/MySolver.java", source.replace("return ball;", "return null;"));
    entries.put("work/Check.java", "import static org.junit.Assert.*; class Check {}");
    entries.put("work/env3/pyvenv.cfg", "");
    IntStream.range(0, 5100)
        .forEach(
            file ->
                entries.put((file % 2 == 0 ? "work/.git/" : "work/env3/") + file + ".java", "no"));
    try (ZipOutputStream zip =
        new ZipOutputStream(Files.newOutputStream(folder.resolve("work.zip")))) {
      for (Map.Entry<String, String> entry : entries.entrySet()) {
        zip.putNextEntry(new ZipEntry(entry.getKey()));
        zip.write(entry.getValue().getBytes(UTF_8));
      }
    }

    assertThat(verdicts(EXAMPLES, folder.resolve("work.zip")))
        .singleElement()
        .asString()
        .startsWith("mine: AC")
        .containsOnlyOnce("was left out");
  }

  @Test
  void eachRequiredSolverIsJudgedOnItsOwnGroups() throws IOException {
    write("in/naive.py", right(Language.PYTHON));
    write("in/fast.py", "def ball_position(maze, start, *rest): return start");
    Path file =
        write(
            "a.json",
            "{solvers: {naive: {examples: 1}, fast: {examples: 2}, jump: {timing: 4}}, time_factor:"
                + " 60}");
    Rubric rubric = AssignmentFile.read(file).withSeed(1).rubric();

    Report report = Judging.ofFile(rubric.judge(), folder.resolve("in"));

    assertThat(Judging.failedGroups(report)).containsExactly("fast/examples WA", "jump/timing CE");
    assertThat(List.of(rubric.points(report), rubric.maxPoints())).containsExactly(1.0, 7.0);
    assertThat(Judging.text(report))
        .contains("no solver is named jump", "has only fast.py, naive.py");
  }

  @Test
  void anAssignmentsOwnCommandsBuildAndRunTheCppStarter() throws IOException {
    write("in/doe_1_5_solution.cpp", right(Language.CPP));
    Path file =
        write(
            "a.json",
            "{weights: {timing: 1}, build: 'g++ -o solver solution.cpp', run: './solver',"
                + " time_factor: 60}");

    assertThat(
            verdicts(AssignmentFile.read(file).withSeed(1).rubric().judge(), folder.resolve("in")))
        .singleElement()
        .asString()
        .startsWith("./solver: AC");
  }

  @Test
  void aFailedBuildIsTheStudentsUnlessItsProgramIsMissing() throws IOException {
    Path submission = write("in/main.x", "");
    Path failing =
        write(
            "a.json",
            "{build: 'sh -c \"echo line 3 is wrong; exit 1\"', run: './solver', time_factor: 60}");
    Path missing =
        write("b.json", "{build: 'no-such-compiler main.x', run: './solver', time_factor: 60}");

    assertThat(
            verdicts(AssignmentFile.read(failing).withSeed(1).rubric().judge(), submission).get(0))
        .contains("CE", "line 3 is wrong");
    assertThatThrownBy(
            () -> verdicts(AssignmentFile.read(missing).withSeed(1).rubric().judge(), submission))
        .isInstanceOf(MachineFault.class)
        .hasMessageContaining("needs no-such-compiler");
  }

  @Test
  void aPythonPlannerBuiltOnItsStarter() throws IOException {
    right(Language.PYTHON);
    Starter.write(folder.resolve("in"), ProblemKind.ROUTE, Language.PYTHON);
    String search =
        """
        paths = deque([[start]])
            seen = {start}
            while paths:
                path = paths.popleft()
                if path[-1] in goals:
                    return path
                for way in WAYS:
                    cell = path[-1]
                    while cell not in goals and can_step(maze, walls, cell, way):
                        cell = (cell[0] + way[0], cell[1] + way[1])
                    if cell not in seen:
                        seen.add(cell)
                        paths.append(path + [cell])
        """;
    write(
        "in/solution.py",
        Files.readString(folder.resolve("in/solution.py"))
            .replace("# TODO: search for a route.\n", search));

    assertThat(
            Judging.failedGroups(
                Judging.ofFile(
                    Judging.of(ProblemKind.ROUTE, "roll-pass-tilts", "steer-cells"),
                    folder.resolve("in"))))
        .containsExactly("steer-cells NA");
  }

  @Test
  void aBudgetIsByLanguageAndSaysHowFarOverASolverIs() throws IOException {
    Path java = write("Mine.java", right(Language.JAVA));
    Path python = write("solution.py", right(Language.PYTHON));
    Path file =
        write(
            "a.json",
            "{weights: {examples: 1, timing: 1}, operations: {examples: {java: 100, python: 1e4}},"
                + " time_factor: 60}");
    Judge judge = AssignmentFile.read(file).withSeed(1).rubric().judge();

    assertThat(verdicts(judge, java).get(0))
        .containsPattern("examples +TLE .* operations, [\\d.]+ times the budget of 100")
        .containsPattern("timing +AC");
    assertThat(verdicts(judge, python).get(0))
        .startsWith("solution.py: AC")
        .contains("of 10,000 allowed");
  }
}
