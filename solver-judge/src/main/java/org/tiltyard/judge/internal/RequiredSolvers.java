package org.tiltyard.judge.internal;

import static com.google.common.base.Preconditions.checkArgument;

import com.google.common.base.Ascii;
import com.google.common.collect.ListMultimap;
import com.google.common.collect.MultimapBuilder;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * An assignment may ask for several solvers by name. Its groups are then named as {@code
 * naive/examples} is.
 */
public final class RequiredSolvers {
  private static final char MARK = '/';

  private RequiredSolvers() {}

  public static String group(String solver, String group) {
    return solver + MARK + group;
  }

  /** Returns the group's name in the suite. */
  public static String suiteGroup(String group) {
    return group.substring(group.lastIndexOf(MARK) + 1);
  }

  /** Returns each required solver's groups of the suite, which is none if any solver will do. */
  static ListMultimap<String, String> in(List<String> groups) {
    ListMultimap<String, String> required =
        MultimapBuilder.linkedHashKeys().arrayListValues().build();
    for (String group : groups) {
      if (group.indexOf(MARK) >= 0) {
        required.put(group.substring(0, group.lastIndexOf(MARK)), suiteGroup(group));
      }
    }
    checkArgument(
        required.isEmpty() || required.size() == groups.size(),
        "either every group names its solver, as in naive/examples, or none does");
    return required;
  }

  /** A Python solver goes by its file's name. */
  static boolean matches(String required, String found) {
    return Ascii.equalsIgnoreCase(found, required)
        || Ascii.equalsIgnoreCase(found, required + ".py");
  }

  /** Returns whether the group is that solver's, or anyone's. */
  static boolean appliesTo(String group, String solver) {
    return group.indexOf(MARK) < 0 || matches(group.substring(0, group.lastIndexOf(MARK)), solver);
  }

  /** Makes one report of each required solver's. */
  static Report merge(Map<String, Report> reports, List<String> found) {
    List<GroupResult> groups = new ArrayList<>();
    List<String> explanation = new ArrayList<>();
    reports.forEach(
        (solver, report) -> {
          report.groups().forEach(result -> groups.add(result.named(group(solver, result.name()))));
          if (!report.explanation().isEmpty()) {
            explanation.addAll(explanation.isEmpty() ? List.of() : List.of(""));
            explanation.add("About " + solver + ":");
            explanation.addAll(report.explanation());
          }
        });
    Optional<Report> firstWrong =
        reports.values().stream().filter(report -> !report.counterexample().isEmpty()).findFirst();
    return new Report(
        String.join(" + ", found),
        groups,
        firstWrong.map(Report::counterexample).orElse(""),
        explanation,
        firstWrong.map(Report::mistake).orElse(""),
        List.of());
  }
}
