package org.tiltyard.judge.internal.folder;

import com.fasterxml.jackson.annotation.JsonProperty;
import com.google.common.base.Splitter;
import com.google.common.collect.Lists;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.tiltyard.io.TableReader;
import org.tiltyard.io.TextInput;
import org.tiltyard.judge.internal.GroupResult;
import org.tiltyard.judge.internal.Judge;
import org.tiltyard.judge.internal.Report;
import org.tiltyard.judge.internal.assignment.Rubric;
import org.tiltyard.judge.internal.grading.Decision;
import org.tiltyard.judge.internal.grading.Entry;
import org.tiltyard.judge.internal.roster.Roster;
import org.tiltyard.judge.internal.roster.Submission;
import org.tiltyard.judge.internal.roster.SubmissionFolder;

/**
 * Migrates a folder of versions 1 to 3, which stored its grades but neither its assignment, nor the
 * work, nor what each adjustment was about.
 *
 * @param gradebook the rows of its {@code gradebook.csv}, if that still exists
 */
record EarlierRelease(
    Optional<GradedClass> graded, List<GradingState.Grade> grades, List<List<String>> gradebook) {
  /** Version 3's {@code class.json}, with a hash of each submission by its id. */
  record GradedClass(String problem, Map<String, String> work) {}

  private record ClassFile(@JsonProperty("class") GradedClass graded) {}

  private static final int TOTAL_COLUMN = 3;

  /** Finds nothing in a folder that is new, or has been migrated. */
  static EarlierRelease read(Path out, GradingState state) throws IOException {
    if (Files.exists(state.path(Intake.NAME))) {
      return new EarlierRelease(Optional.empty(), List.of(), List.of());
    }
    List<GradingState.Grade> grades = new ArrayList<>();
    for (String name : Objects.requireNonNullElse(state.path("").toFile().list(), new String[0])) {
      if (name.matches("\\p{XDigit}{32}\\.json")) {
        state
            .find(name, GradingState.Grade.class)
            .filter(grade -> grade.version() < GradingState.VERSION)
            .ifPresent(grades::add);
      }
    }
    List<List<String>> gradebook = List.of();
    if (!grades.isEmpty() && Files.isRegularFile(out.resolve("gradebook.csv"))) {
      try (TextInput input = TextInput.open(out.resolve("gradebook.csv"))) {
        gradebook = TableReader.read(input);
      }
    }
    return new EarlierRelease(
        state.find("class.json", ClassFile.class).map(ClassFile::graded), grades, gradebook);
  }

  /** Returns what shows that the grades are of another assignment. */
  List<String> differences(Rubric rubric, boolean isNamed) {
    Judge judge = rubric.judge();
    List<Report> reports = grades.stream().flatMap(grade -> grade.reports().stream()).toList();
    List<Report> comparable =
        reports.stream().filter(report -> groupsOf(report).equals(judge.groups())).toList();
    String problem = judge.referee().problem().name();
    if (graded.isPresent() && !graded.get().problem().equals(problem)) {
      return List.of("problem: was " + graded.get().problem() + ", is now " + problem);
    }
    if (comparable.isEmpty() && !reports.isEmpty()) {
      return List.of("groups: were " + groupsOf(reports.get(0)) + ", are now " + judge.groups());
    }
    if (comparable.stream()
        .flatMap(report -> report.groups().stream())
        .anyMatch(
            group ->
                group.detail().equals(GroupResult.PRIVATE) && !judge.isPrivate(group.name()))) {
      return List.of("private: a group that was private is now public");
    }
    return isNamed || reports.isEmpty() || showsUsualPoints(rubric)
        ? List.of()
        : List.of("weights: its gradebook does not show the usual ones, so name its --assignment");
  }

  private static List<String> groupsOf(Report report) {
    return Lists.transform(report.groups(), GroupResult::name);
  }

  private boolean showsUsualPoints(Rubric usual) {
    return !gradebook.isEmpty()
        && usual.weights().entrySet().stream()
            .allMatch(
                group ->
                    column(gradebook.get(0).indexOf(group.getKey()))
                        .allMatch(Set.of("", "0", Rubric.format(group.getValue()))::contains));
  }

  private Stream<String> column(int index) {
    return gradebook.stream()
        .skip(1)
        .filter(row -> index >= 0 && index < row.size())
        .map(row -> row.get(index));
  }

  /**
   * Returns the submissions by their names alone. Each gains its files when its folder is graded.
   */
  ClassWork work(Optional<Pattern> idPattern, Roster roster) throws IOException {
    List<Path> names =
        grades.stream()
            .flatMap(grade -> Splitter.on(" + ").splitToStream(grade.submission()))
            .distinct()
            .map(Path::of)
            .toList();
    List<ClassWork.Work> work =
        SubmissionFolder.group(names, idPattern, roster).stream()
            .filter(each -> graded.isEmpty() || graded.get().work().containsKey(each.id()))
            .map(each -> ClassWork.Work.of(each, "", hashOf(each)))
            .toList();
    return new ClassWork(work, ClassWork.keysOf(work));
  }

  private String hashOf(Submission submission) {
    return graded.map(all -> all.work().get(submission.id())).orElse("");
  }

  /** Returns whether a grade can be shown where its files are gone, and no private case with it. */
  static boolean suits(Judge judge, Report report) {
    return groupsOf(report).equals(judge.groups())
        && report.groups().stream()
            .allMatch(
                group -> !judge.isPrivate(group.name()) || group.equals(group.withoutDetails()));
  }

  /** Returns what version 3 last applied an adjustment to. It knew of no mark on the site. */
  Optional<Decision.Basis> basisOf(List<Entry> entries, Decision.Basis now) {
    return graded.map(
        all ->
            new Decision.Basis(
                Decision.Basis.workOf(entries, this::hashOf),
                "",
                column(TOTAL_COLUMN).findFirst().orElse(now.total())));
  }
}
