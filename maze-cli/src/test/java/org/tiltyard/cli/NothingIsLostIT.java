package org.tiltyard.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.base.Splitter;
import com.google.errorprone.annotations.CanIgnoreReturnValue;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** No command loses a person's work. The submissions do not compile, which keeps grading quick. */
class NothingIsLostIT {
  @TempDir Path folder;

  @BeforeEach
  void writeAClass() throws IOException {
    put("subs/1001/A.java", "first");
    put("subs/1002/A.java", "second");
    put("a.json", "{weights: {examples: 10}}");
  }

  private void put(String name, String text) throws IOException {
    Files.createDirectories(folder.resolve(name).getParent());
    Files.writeString(folder.resolve(name), text);
  }

  /** An at sign stands for the scratch folder. */
  private Run run(String command) {
    return Run.of(
        Splitter.on(' ')
            .splitToStream(command)
            .map(word -> word.replace("@", folder + "/"))
            .toArray(String[]::new));
  }

  @CanIgnoreReturnValue
  private Run grade(String submissions) {
    Run run = run("grade @" + submissions + " --assignment @a.json --out @grades --trust");
    assertThat(run.status()).as(run.err()).isZero();
    return run;
  }

  private Map<Path, String> everyFile() throws IOException {
    Map<Path, String> texts = new HashMap<>();
    try (Stream<Path> paths = Files.walk(folder)) {
      for (Path file : paths.filter(Files::isRegularFile).toList()) {
        texts.put(file, Files.readString(file));
      }
    }
    return texts;
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "grade @lab/sources --out @lab",
        "grade @link --out @lab",
        "grade @subs --out @subs/.",
        "grade @subs --out @subs/1001",
        "grade @subs --out @subs/1001/results",
        "grade @subs --roster @lab/gradebook.csv --out @lab",
        "check @s.py --save @./s.py",
        "check @subs/1001 --save @subs/1001/A.java",
        "check --exec @s.py --save @s.py",
        "check walk --plugins @s.py --save @s.py",
        "check walk --case @case.json --save @case.json",
        "check walk --assignment @extra.json --save @case.json",
        "gradescope --assignment @a.json --out @a.json",
        "plan @case.json --plugins @s.py --save @s.py",
        "draw @case.json --plugins @s.py --out @s.py",
        "bench @lab/charts/s.py --out @lab"
      })
  void anOutputThatEndangersAnInputIsRefusedBeforeAnyWork(String command) throws IOException {
    put("lab/sources/1001/A.java", "corrected");
    put("lab/gradebook.csv", "id,name,other\n1001,One,7");
    put("lab/charts/s.py", "mine");
    put("s.py", "mine");
    put("case.json", "{maze: ['..'], start: [0, 0], events: [], end_time: 1}");
    put("extra.json", "{extra_cases: 'case.json'}");
    Files.createSymbolicLink(folder.resolve("link"), folder.resolve("lab/sources"));
    Map<Path, String> before = everyFile();

    Run run = run(command);

    assertThat(run.status()).isEqualTo(2);
    assertThat(run.err()).containsAnyOf("would overwrite the input", "choose another --out");
    assertThat(everyFile()).isEqualTo(before);
  }

  @Test
  void anInstructorsEditsSurviveTheNextRun() throws IOException {
    grade("subs");
    assertThat(grade("subs").err()).doesNotContain("replaced");
    List<String> edited = List.of("gradebook.csv", "feedback/1001.txt", "sources/1001/A.java");
    for (String name : edited) {
      put("grades/" + name, "edited");
    }
    put("grades/sources/1002/Added.java", "added");

    assertThat(grade("subs").err().lines())
        .filteredOn(line -> line.contains("replaced"))
        .hasSize(1);

    assertThat(edited)
        .allSatisfy(
            name -> assertThat(folder.resolve("grades/replaced/1/" + name)).hasContent("edited"));
    assertThat(folder.resolve("grades/sources/1002/Added.java")).hasContent("added");
  }

  @Test
  void lateWorkJoinsTheClassAndTheAdjustmentsLast() throws IOException {
    grade("subs");
    put("late/1003/A.java", "third");
    put("grades/adjustments.csv", "id,score,add,comment\n1001,7,,\n1003,4,,");

    assertThat(grade("late").out()).containsPattern("(?s)1001 +7.*1002 +0.*1003 +4");
    assertThat(folder.resolve("grades/sources/1002/A.java")).hasContent("second");
    assertThat(folder.resolve("grades/replaced")).doesNotExist();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "--assignment @b.json",
        "--problem route",
        "--seed 1",
        "--memory 128",
        "--time-factor 2"
      })
  void anotherAssignmentChangesNothing(String options) throws IOException {
    grade("subs");
    put("b.json", "{weights: {examples: 20}}");
    Map<Path, String> before = everyFile();

    Run run = run("grade @subs --out @grades --trust " + options);

    assertThat(run.status()).isEqualTo(2);
    assertThat(run.err()).contains(": was ", "--out", "--amend");
    assertThat(everyFile()).isEqualTo(before);
    assertThat(run("grade @subs --out @grades --trust --amend " + options).status()).isZero();
  }

  @Test
  void resultsAmongTheSubmissionsAreNoOnesWork() {
    for (int time = 0; time < 2; time++) {
      assertThat(run("grade @subs --assignment @a.json --out @subs/grades --trust").lines())
          .hasSize(3);
    }
  }

  @Test
  void onlyItsOwnerCanReadTheState() throws IOException {
    put("grades/state/seed.json", "someone's own file");
    grade("subs");

    assertThat(folder.resolve("grades/replaced/1/state/seed.json"))
        .hasContent("someone's own file");
    try (Stream<Path> paths = Files.walk(folder.resolve("grades/state"))) {
      assertThat(paths)
          .hasSizeGreaterThan(3)
          .allSatisfy(
              path ->
                  assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(path)))
                      .endsWith("------"));
    }
  }

  @Test
  void benchKeepsAUsersOwnReportAndTheResultsThatItReads() throws IOException {
    String results = Files.readString(Path.of("src/test/resources/samples/results/tilt.json"));
    put("lab/results.json", results);
    put("lab/report.html", "my report");

    assertThat(run("bench --from @lab/results.json --out @lab").err()).contains("replaced");

    assertThat(folder.resolve("lab/replaced/1/report.html")).hasContent("my report");
    assertThat(folder.resolve("lab/results.json")).hasContent(results);
    assertThat(run("bench --baseline @lab/results.json --out @lab").err())
        .contains("would overwrite the input");
  }
}
