package org.tiltyard.judge.internal.folder;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.google.common.base.Splitter;
import com.google.common.collect.HashBasedTable;
import com.google.common.collect.HashMultiset;
import com.google.common.collect.LinkedHashMultimap;
import com.google.common.collect.Lists;
import com.google.common.collect.Multiset;
import com.google.common.collect.SetMultimap;
import com.google.common.collect.Table;
import com.google.common.io.MoreFiles;
import com.google.common.io.RecursiveDeleteOption;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.tiltyard.contract.internal.Seeds;
import org.tiltyard.io.internal.output.Inputs;
import org.tiltyard.judge.internal.GroupResult;
import org.tiltyard.judge.internal.Judge;
import org.tiltyard.judge.internal.Report;
import org.tiltyard.judge.internal.assignment.AssignmentFile;
import org.tiltyard.judge.internal.assignment.Rubric;
import org.tiltyard.judge.internal.grading.Gradebook;
import org.tiltyard.judge.internal.grading.GradingRun;
import org.tiltyard.judge.internal.grading.Row;
import org.tiltyard.judge.internal.roster.Submission;
import org.tiltyard.model.SeededRandom;
import org.tiltyard.runner.internal.Verdict;

/**
 * Takes an output folder through a term of random steps, and checks each upload and each feedback
 * against a model of what the instructor and the students did.
 *
 * <p>No tool can see a mark that is typed after the export, so the model's instructor never imports
 * across such an edit on the same day.
 */
class TermTest {
  private static final int STEPS = 24;
  private static final List<String> GROUPS = List.of("examples", "extra");

  @Test
  @Seeds(few = 40, all = 500)
  void noSequenceOfStepsCostsAMarkOrShowsAPrivateCase(@TempDir Path folder, int seeds)
      throws Exception {
    Multiset<String> events = HashMultiset.create();
    for (int seed = 0; seed < seeds; seed++) {
      Path root = Files.createDirectory(folder.resolve("" + seed));
      Term term = new Term(new SeededRandom(seed), root, events);
      try {
        term.run();
      } catch (AssertionError | RuntimeException e) {
        throw new AssertionError("seed " + seed + ", after " + term.log, e);
      }
      MoreFiles.deleteRecursively(root, RecursiveDeleteOption.ALLOW_INSECURE);
    }
    assertThat(events.elementSet())
        .contains("held", "refused", "stale", "kept a person's mark", "replaced a person's mark");
  }

  /** Work passes this many of the two groups. With -1 it does not compile. */
  private record Work(int passes, int step) {}

  /** What the instructor had decided on, when a run last took a new or confirmed row. */
  private record Decided(int step, Work work, int total) {}

  private static final class Homework {
    final int number;
    final String column;
    int total = 10;
    boolean isPrivate;
    boolean hasRun;
    int gradedTotal;
    boolean wasGradedPrivate;
    final Map<String, Map<Integer, Work>> folders = new TreeMap<>();
    final Set<Work> seen = new HashSet<>();
    final Map<Integer, Work> counted = new HashMap<>();
    final Map<Integer, Integer> scores = new TreeMap<>();
    final Map<Integer, Integer> appliedScores = new HashMap<>();
    final Map<Integer, Decided> decided = new HashMap<>();
    final Set<Integer> excused = new HashSet<>();
    final Set<Integer> held = new HashSet<>();
    final Table<Integer, String, Integer> lastSent = HashBasedTable.create();
    final SetMultimap<Integer, String> outdatedMarks = LinkedHashMultimap.create();
    MockSite.Sent upload;
    int uploadStep;

    Homework(int number, String column) {
      this.number = number;
      this.column = column;
    }
  }

  private static final class Term {
    final List<String> log = new ArrayList<>();
    private final SeededRandom random;
    private final Multiset<String> events;
    private final MockSite site;
    private final List<Homework> all = new ArrayList<>();
    private Path course;
    private Homework homework;
    private Instant now = Instant.parse("2026-03-02T09:00:00Z");
    private int step;

    Term(SeededRandom random, Path root, Multiset<String> events) throws IOException {
      this.random = random;
      this.events = events;
      site = new MockSite(random.chance(0.3));
      course = Files.createDirectory(root.resolve("course"));
      Files.writeString(
          course.resolve("more.json"), "{maze: ['..'], start: [0, 0], events: [], end_time: 1}");
    }

    void run() throws Exception {
      startHomework();
      for (step = 1; step <= STEPS; step++) {
        now = now.plus(Duration.ofMinutes(15));
        int student = random.pick(MockSite.STUDENTS);
        switch (random.nextInt(16)) {
          case 0, 1 -> handIn("on-time", student);
          case 2 -> handIn("late", student);
          case 3, 4 -> adjust(student);
          case 5 -> amend();
          case 6, 7 -> editOnTheSite(student);
          case 8 -> doSomethingRare();
          case 9 -> importUpload();
          default -> {
            if (random.chance(0.8)) {
              export();
            }
            grade();
            if (random.chance(0.6)) {
              importUpload();
            }
          }
        }
      }
    }

    private void doSomethingRare() throws Exception {
      switch (random.nextInt(4)) {
        case 0 -> {
          log.add("move the course");
          course = Files.move(course, course.resolveSibling("course" + step));
        }
        case 1 -> {
          homework = random.pick(all);
          log.add("return to homework " + homework.number);
        }
        default -> {
          Homework last = homework;
          startHomework();
          forgetOut(last);
        }
      }
    }

    private void startHomework() throws IOException {
      int number = all.size() + 1;
      boolean hasColumn = site.isMoodle || random.chance(0.5);
      if (hasColumn) {
        site.add(number, "HW" + number, MockSite.POINTS);
      }
      homework = new Homework(number, hasColumn && !site.isMoodle ? "HW" + number : null);
      homework.isPrivate = random.chance(0.5);
      all.add(homework);
      log.add("start homework " + number);
      handIn("on-time", 1);
      handIn("on-time", 2);
      export();
    }

    /**
     * The new homework goes to the last one's folder. Whatever tells the two apart must stop it.
     */
    private void forgetOut(Homework last) throws IOException {
      boolean hasOtherColumn =
          homework.column != null && last.upload != null && site.columnOf(last.number).isPresent();
      if (last.hasRun
          && (site.isMoodle
              || hasOtherColumn
              || last.gradedTotal != homework.total
              || last.wasGradedPrivate != homework.isPrivate)) {
        GradeRequest request = request("on-time", true, true, false, List.of());
        assertThatThrownBy(() -> new GradesFolder(out(last), request, Inputs.NONE, line -> {}))
            .hasMessageContaining("belongs to another assignment");
        events.add("refused");
      }
    }

    private Path path(String name) {
      return course.resolve("hw" + homework.number).resolve(name);
    }

    private Path out(Homework of) {
      return course.resolve("grades" + of.number);
    }

    private void handIn(String folder, int student) throws IOException {
      Work work = new Work(random.nextInt(4) - 1, 10 * step + student);
      log.add(student + " hands in " + work + " " + folder);
      homework.folders.computeIfAbsent(folder, name -> new TreeMap<>()).put(student, work);
      Files.writeString(
          Files.createDirectories(path(folder)).resolve(site.fileName(homework.number, student)),
          work.passes + " " + work.step);
    }

    private void adjust(int student) throws IOException {
      homework.scores.compute(
          student, (key, was) -> was != null && random.chance(0.2) ? null : 1 + random.nextInt(9));
      log.add("set the scores " + homework.scores);
      StringBuilder text = new StringBuilder("id,score\n");
      homework.scores.forEach(
          (each, score) -> text.append(site.idOf(homework.number, each) + "," + score + "\n"));
      Files.writeString(Files.createDirectories(out(homework)).resolve("adjustments.csv"), text);
    }

    private void amend() {
      if (random.chance(0.5)) {
        homework.total = 30 - homework.total;
      } else {
        homework.isPrivate = !homework.isPrivate;
      }
      log.add("amend to " + homework.total + " points, private " + homework.isPrivate);
    }

    /**
     * A person may type a mark that was once ours, but none that an import, or the lack of one,
     * could explain.
     */
    private void editOnTheSite(int student) {
      List<String> values = Lists.newArrayList("" + (step + 0.25));
      values.addAll(homework.outdatedMarks.get(student));
      if (!site.isMoodle && homework.excused.add(student)) {
        values.add("EX");
      }
      String value = random.pick(values);
      site.columnOf(homework.number)
          .ifPresent(
              column -> {
                log.add("a person gives " + student + " the mark " + value);
                column.marks().put(student, new MockSite.Mark(value, true, step));
                homework.outdatedMarks.remove(student, value);
                now = now.plus(Duration.ofDays(2));
                all.forEach(each -> each.upload = null);
              });
    }

    private void export() throws IOException {
      log.add("export");
      Path file = Files.writeString(path("export.csv"), site.export(homework.number));
      Files.setLastModifiedTime(file, FileTime.from(now));
    }

    private GradeRequest request(
        String folder,
        boolean namesAssignment,
        boolean namesRoster,
        boolean amends,
        List<String> confirmed)
        throws IOException {
      Path file =
          Files.writeString(
              course.resolve("assignment.json"),
              "{weights: {examples: %d, extra: %<d}, extra_cases: 'more.json', private: [%s]}"
                  .formatted(homework.total / 2, homework.isPrivate ? "'extra'" : ""));
      return new GradeRequest(
          path(folder),
          namesAssignment ? Optional.of(AssignmentFile.read(file)) : Optional.empty(),
          assignment -> assignment,
          Optional.of(path("export.csv")).filter(export -> namesRoster),
          Optional.empty(),
          Optional.empty(),
          Optional.ofNullable(homework.column)
              .filter(column -> homework.lastSent.isEmpty() || random.chance(0.5)),
          amends,
          false,
          confirmed,
          now);
    }

    private void grade() throws Exception {
      String folder = random.pick(List.copyOf(homework.folders.keySet()));
      boolean namesAssignment = !homework.hasRun || random.chance(0.7);
      boolean namesRoster = !homework.hasRun || random.chance(0.9);
      boolean differs =
          namesAssignment
              && homework.hasRun
              && (homework.total != homework.gradedTotal
                  || homework.isPrivate != homework.wasGradedPrivate);
      boolean amends = differs && random.chance(0.7);
      List<Integer> confirmed =
          homework.held.stream().filter(student -> random.chance(0.4)).toList();
      log.add(
          "grade %s, assignment %s, roster %s, amend %s, confirm %s"
              .formatted(folder, namesAssignment, namesRoster, amends, confirmed));
      GradeRequest request =
          request(
              folder,
              namesAssignment,
              namesRoster,
              amends,
              Lists.transform(confirmed, student -> site.idOf(homework.number, student)));
      if (differs && !amends) {
        assertThatThrownBy(() -> new GradesFolder(out(homework), request, Inputs.NONE, line -> {}))
            .hasMessageContaining("--amend");
        return;
      }
      GradesFolder.Marks marks =
          new GradesFolder(out(homework), request, Inputs.NONE, line -> {}).grade(TermTest::judge);

      if (namesAssignment) {
        homework.gradedTotal = homework.total;
        homework.wasGradedPrivate = homework.isPrivate;
      }
      homework.hasRun = true;
      remember(folder, confirmed);
      checkGradebook(marks.book());
      boolean isFresh =
          namesRoster
              && Files.getLastModifiedTime(path("export.csv"))
                  .toInstant()
                  .plus(Duration.ofDays(1))
                  .isAfter(now);
      assertThat(marks.upload().isPresent()).as("whether there is an upload").isEqualTo(isFresh);
      homework.upload =
          marks.upload().map(sheet -> site.read(sheet.table(), homework.number)).orElse(null);
      homework.uploadStep = step;
      if (isFresh) {
        checkUpload();
      } else {
        events.add("stale");
      }
    }

    private void remember(String folder, List<Integer> confirmed) {
      homework
          .folders
          .get(folder)
          .forEach(
              (student, work) -> {
                if (homework.seen.add(work)) {
                  homework.counted.put(student, work);
                }
              });
      for (int student : MockSite.STUDENTS) {
        if (confirmed.contains(student)
            || !Objects.equals(homework.scores.get(student), homework.appliedScores.get(student))) {
          homework.decided.put(
              student, new Decided(step, homework.counted.get(student), homework.gradedTotal));
        }
        homework.appliedScores.put(student, homework.scores.get(student));
      }
    }

    private void checkGradebook(Gradebook book) {
      homework.held.clear();
      assertThat(book.rows()).hasSameSizeAs(MockSite.STUDENTS);
      for (Row row : book.rows()) {
        int student = Integer.parseInt(row.entry().id()) % 100;
        Work work = homework.counted.get(student);
        assertThat(row.report().map(Report::solver))
            .isEqualTo(Optional.ofNullable(work).map(each -> "" + each.step));
        if (homework.wasGradedPrivate) {
          assertThat(book.feedback(row)).doesNotContain("a case of extra");
        } else if (work != null && work.passes == 1) {
          assertThat(book.feedback(row)).contains("a case of extra");
        }
        if (row.isHeld()) {
          homework.held.add(student);
          events.add("held");
        }
      }
    }

    private void checkUpload() {
      for (int student : MockSite.STUDENTS) {
        String sent = homework.upload.marks().get(student);
        Work work = homework.counted.get(student);
        Integer score = homework.scores.get(student);
        Decided decided = homework.decided.get(student);
        MockSite.Mark mark =
            site.columnOf(homework.number).map(column -> column.marks().get(student)).orElse(null);
        if (score != null && (sent != null || !homework.held.contains(student))) {
          assertThat(sent)
              .isEqualTo(
                  Rubric.format((double) score * homework.upload.points() / homework.gradedTotal));
          assertThat(decided).isEqualTo(new Decided(decided.step, work, homework.gradedTotal));
        } else if (score == null && mark != null && mark.isPersons()) {
          assertThat(sent).isNull();
          events.add("kept a person's mark");
        } else if (score == null && work != null && work.passes < 0) {
          assertThat(sent == null || Objects.equals(decided.work, work))
              .as("an unsure zero is held")
              .isTrue();
        } else if (score == null && (sent != null || isExportCurrent())) {
          assertThat(sent)
              .isEqualTo(work == null ? null : "" + homework.upload.points() / 2 * work.passes);
        }
        if (mark != null && !mark.isPersons() && isExportCurrent()) {
          homework
              .lastSent
              .row(student)
              .forEach(
                  (value, at) -> {
                    if (at < mark.step() && !value.equals(mark.value())) {
                      homework.outdatedMarks.put(student, value);
                    }
                  });
        }
        if (sent != null) {
          homework.lastSent.put(student, sent, step);
          homework.outdatedMarks.remove(student, sent);
        }
      }
    }

    /**
     * An import since the export leaves a person's old mark in it, which still looks like theirs.
     */
    private boolean isExportCurrent() {
      return log.lastIndexOf("export") == log.size() - 2;
    }

    private void importUpload() {
      if (homework.upload == null) {
        return;
      }
      log.add("import " + homework.upload);
      MockSite.Column column = site.columnFor(homework.upload);
      assertThat(column.homework())
          .as("the homework of the column " + column.name())
          .isEqualTo(homework.number);
      homework
          .upload
          .marks()
          .forEach(
              (student, value) -> {
                MockSite.Mark was = column.marks().get(student);
                if (was != null && was.isPersons()) {
                  assertThat(homework.decided.get(student).step)
                      .as("the decision on " + student)
                      .isGreaterThan(was.step());
                  events.add("replaced a person's mark");
                }
                column.marks().put(student, new MockSite.Mark(value, false, homework.uploadStep));
              });
    }
  }

  /** Reads from a submission how well it does, and hides what the judge is told to hide. */
  private static void judge(Judge judge, List<Submission> submissions, GradingRun.Listener listener)
      throws IOException {
    for (Submission submission : submissions) {
      List<String> words =
          Splitter.on(' ').splitToList(Files.readString(submission.parts().get(0)));
      int passes = Integer.parseInt(words.get(0));
      List<GroupResult> results = new ArrayList<>();
      for (String group : GROUPS) {
        GroupResult result =
            passes < 0
                ? GroupResult.of(group, Verdict.CE, 0, 0, "")
                : results.size() < passes
                    ? GroupResult.of(group, Verdict.AC, 1, 1, "")
                    : GroupResult.of(group, Verdict.WA, 0, 1, "a case of " + group);
        results.add(judge.isPrivate(group) ? result.withoutDetails() : result);
      }
      listener.graded(submission, List.of(new Report(words.get(1), results, "", List.of(), "")));
    }
  }
}
